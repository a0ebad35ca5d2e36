import SwiftUI

/// Uses the wrapper before the app does.
struct WrapperHost: View {
    @StateObject private var profile: Profile = Profile()

    var body: some View {
        NavigationControllerView(content: { UIHostingController(rootView: ContentView()) })
            .environmentObject(profile)
    }
}
