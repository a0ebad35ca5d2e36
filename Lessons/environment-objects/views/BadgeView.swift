import SwiftUI

/// A screen that the app has never heard of, and so cannot have injected anything into.
struct BadgeView: View {
    @EnvironmentObject private var profile: Profile

    var body: some View {
        Text("Badge for \(profile.name)")
    }
}
