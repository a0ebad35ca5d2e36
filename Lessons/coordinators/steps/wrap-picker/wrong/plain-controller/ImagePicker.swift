import SwiftUI

struct ImagePicker: UIViewControllerRepresentable {
    func makeUIViewController(context: Context) -> UIViewController {
        let picker = UIViewController()
        return picker
    }

    func updateUIViewController(_ uiViewController: UIViewController, context: Context) {
    }
}
