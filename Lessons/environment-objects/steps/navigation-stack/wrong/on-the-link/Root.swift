import SwiftUI

@MainActor
func makeRootController(profile: Profile) -> UIViewController {
    let stack = NavigationStack {
        ContentView().environmentObject(profile)
    }
    return UIHostingController(rootView: stack)
}
