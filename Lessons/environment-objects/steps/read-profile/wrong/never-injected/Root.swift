import SwiftUI

@MainActor
func makeRootController(profile: Profile) -> UIViewController {
    let stack = NavigationStack {
        ContentView()
    }
    return UIHostingController(rootView: stack)
}
