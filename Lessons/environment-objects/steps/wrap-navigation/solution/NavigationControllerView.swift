import SwiftUI

struct NavigationControllerView<ViewController: UIViewController>: UIViewControllerRepresentable {
    let content: () -> ViewController

    func makeUIViewController(context: Context) -> UINavigationController {
        UINavigationController(rootViewController: content())
    }

    func updateUIViewController(_ controller: UINavigationController, context: Context) {
        controller.navigationBar.prefersLargeTitles = true
    }
}
