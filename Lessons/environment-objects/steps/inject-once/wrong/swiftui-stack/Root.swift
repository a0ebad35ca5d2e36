import SwiftUI

@MainActor
func makeRootController(profile: Profile) -> UIViewController {
    let navigation = NavigationStack {
        ContentView()
    }
    return UIHostingController(rootView: navigation.environmentObject(profile))
}
