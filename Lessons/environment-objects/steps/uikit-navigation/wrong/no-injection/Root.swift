import SwiftUI

@MainActor
func makeRootController(profile: Profile) -> UIViewController {
    let home = UIHostingController(rootView: ContentView())
    return UINavigationController(rootViewController: home)
}
