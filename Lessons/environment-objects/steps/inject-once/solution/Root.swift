import SwiftUI

@MainActor
func makeRootController(profile: Profile) -> UIViewController {
    let navigation = NavigationControllerView {
        UIHostingController(rootView: ContentView())
    }
    return UIHostingController(rootView: navigation.environmentObject(profile))
}
