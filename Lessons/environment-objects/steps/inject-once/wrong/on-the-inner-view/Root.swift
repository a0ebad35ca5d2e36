import SwiftUI

@MainActor
func makeRootController(profile: Profile) -> UIViewController {
    let navigation = NavigationControllerView {
        UIHostingController(rootView: ContentView().environmentObject(profile))
    }
    return UIHostingController(rootView: navigation)
}
