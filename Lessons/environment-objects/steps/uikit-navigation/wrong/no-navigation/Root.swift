import SwiftUI

@MainActor
func makeRootController(profile: Profile) -> UIViewController {
    let home = UIHostingController(rootView: ContentView().environmentObject(profile))
    return home
}
