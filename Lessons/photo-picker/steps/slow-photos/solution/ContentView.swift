import SwiftUI

struct ContentView: View {
    @State private var image: Image?
    @State private var inputImage: UIImage?
    @State private var showingPicker = false

    var body: some View {
        VStack {
            image?
                .resizable()
                .scaledToFit()

            Button("Select Photo") {
                showingPicker = true
            }
        }
        .onChange(of: inputImage) {
            loadImage()
        }
        .sheet(isPresented: $showingPicker) {
            PhotoPicker(image: $inputImage)
        }
    }

    func loadImage() {
        guard let inputImage else { return }
        image = Image(uiImage: inputImage)
    }
}
