import SwiftUI

/// Watches a profile before the app does.
struct ProfileHost: View {
    @StateObject private var profile: Profile = Profile()

    var body: some View {
        VStack {
            Text("Name: \(profile.name)")
            Button("Rename") {
                profile.name = "Ada"
            }
        }
    }
}
