import SwiftUI

/// Stands in for ContentView while that cannot build.
struct PickerHost: View {
    @State private var image: UIImage?
    @State private var showingImagePicker: Bool = false

    var body: some View {
        VStack {
            if let image {
                Image(uiImage: image)
            }
            Button("Select Image") {
                showingImagePicker = true
            }
        }
        .sheet(isPresented: $showingImagePicker) {
            ImagePicker(image: $image)
        }
    }
}
