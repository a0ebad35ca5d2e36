import SwiftUI

struct ImagePicker: UIViewControllerRepresentable {
    struct Coordinator {
    }

    func makeUIViewController(context: Context) -> UIImagePickerController {
        let picker = UIImagePickerController()
        return picker
    }

    func updateUIViewController(_ uiViewController: UIImagePickerController, context: Context) {
    }
}
