import SwiftUI

struct ImagePicker: UIViewControllerRepresentable {
    class Coordinator {
    }

    func makeUIViewController(context: Context) -> UIImagePickerController {
        let picker = UIImagePickerController()
        return picker
    }

    func updateUIViewController(_ uiViewController: UIImagePickerController, context: Context) {
    }
}
