import SwiftUI

/// A correct answer to the coordinators lesson, whose photo crosses a queue, a group, an actor and two tasks.
struct ImagePicker: UIViewControllerRepresentable {
    @Environment(\.dismiss) var dismiss
    @Binding var image: UIImage?

    class Coordinator: NSObject, UIImagePickerControllerDelegate, UINavigationControllerDelegate {
        let parent: ImagePicker

        init(_ parent: ImagePicker) { self.parent = parent }

        func imagePickerController(
            _ picker: UIImagePickerController,
            didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
        ) {
            let picked = info[.originalImage] as? UIImage
            let group = DispatchGroup()
            for _ in 0..<4 {
                DispatchQueue.global(qos: .userInitiated).async(group: group) { Thread.sleep(forTimeInterval: 0.05) }
            }
            group.notify(queue: DispatchQueue(label: "encoding")) {
                let data = picked?.jpegData(compressionQuality: 0.8)
                Task.detached {
                    let image = await Darkroom().develop(data)
                    await MainActor.run { self.parent.image = image }
                }
            }
            DispatchQueue.main.asyncAfter(deadline: .now() + 0.1) { self.parent.dismiss() }
        }
    }

    func makeCoordinator() -> Coordinator { Coordinator(self) }

    func makeUIViewController(context: Context) -> UIImagePickerController {
        let picker = UIImagePickerController()
        picker.delegate = context.coordinator
        return picker
    }

    func updateUIViewController(_ picker: UIImagePickerController, context: Context) {}
}

actor Darkroom {
    func develop(_ data: Data?) async -> UIImage? {
        try? await Task.sleep(for: .milliseconds(200))
        return data.flatMap { UIImage(data: $0) }
    }
}

struct ContentView: View {
    @State private var inputImage: UIImage?
    @State private var image: Image?
    @State private var isPicking = false

    var body: some View {
        VStack {
            image
            Button("Choose") { Task { isPicking = true } }
        }
        .task(id: inputImage) { image = inputImage.map(Image.init(uiImage:)) }
        .sheet(isPresented: $isPicking) { ImagePicker(image: $inputImage) }
    }
}
