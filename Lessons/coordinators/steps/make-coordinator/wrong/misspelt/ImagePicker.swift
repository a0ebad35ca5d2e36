import SwiftUI

struct ImagePicker: UIViewControllerRepresentable {
    class Coordinator {
    }

    func makeCordinator() -> Coordinator {
        Coordinator()
    }

    func makeUIViewController(context: Context) -> UIImagePickerController {
        let picker = UIImagePickerController()
        return picker
    }

    func updateUIViewController(_ uiViewController: UIImagePickerController, context: Context) {
    }
}
