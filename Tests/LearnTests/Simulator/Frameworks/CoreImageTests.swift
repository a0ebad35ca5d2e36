import Testing

struct CoreImageTests {
    private let code = app(
        """
        import CoreImage.CIFilterBuiltins
        import Photos
        import PhotosUI

        struct Picker: UIViewControllerRepresentable {
            @Binding var image: UIImage?
            class Coordinator: NSObject, PHPickerViewControllerDelegate {
                var parent: Picker!
                func picker(_ picker: PHPickerViewController, didFinishPicking results: [PHPickerResult]) {
                    picker.dismiss(animated: true)
                    results[0].itemProvider.loadDataRepresentation(for: .image) { data, _ in
                        DispatchQueue.main.async { self.parent.image = UIImage(data: data!) }
                    }
                }
            }
            func makeCoordinator() -> Coordinator { Coordinator() }
            func makeUIViewController(context: Context) -> PHPickerViewController {
                let picker = PHPickerViewController(configuration: PHPickerConfiguration())
                context.coordinator.parent = self
                picker.delegate = context.coordinator
                return picker
            }
            func updateUIViewController(_ picker: PHPickerViewController, context: Context) {}
        }

        func render(_ image: CIImage) -> UIImage { UIImage(cgImage: CIContext().createCGImage(image, from: image.extent)!) }

        struct ContentView: View {
            @State var photo: UIImage?
            @State var isPicking = false
            @State var amount = 0.5
            var shown: UIImage? {
                let filter = CIFilter.sepiaTone()
                filter.inputImage = photo.flatMap { CIImage(image: $0) }
                filter.intensity = Float(amount)
                return filter.outputImage.map(render)
            }
            var body: some View {
                if let shown { Image(uiImage: shown) }
                Slider(value: $amount)
                Button("Open") { isPicking = true }.sheet(isPresented: $isPicking) { Picker(image: $photo) }
                Button("Save") {
                    let small = UIGraphicsImageRenderer(size: CGSize(width: 900, height: 600)).image { _ in
                        shown!.draw(in: CGRect(x: 0, y: 0, width: 900, height: 600))
                    }
                    let copy = UIImage(data: small.pngData()!)!
                    print(small.size.width, copy.size.width)
                    PHPhotoLibrary.shared().performChanges {
                        PHAssetChangeRequest.creationRequestForAsset(from: copy)
                    } completionHandler: { done, _ in print("done", done, PHPhotoLibrary.authorizationStatus()) }
                }
                Button("Keys") { print(CIFilter.crystallize().inputKeys, CIFilter(name: "CISepia") == nil) }
                Button("Wrong") { CIFilter.sepiaTone().setValue(1, forKey: kCIInputRadiusKey) }
                Button("Pixels") {
                    let input = CIImage(image: photo!)!
                    let settings: [(String, [String: Any])] = [
                        ("CISepiaTone", [:]), ("CIGaussianBlur", [:]), ("CIPixellate", [:]), ("CICrystallize", [:]),
                        ("CIEdges", [:]), ("CIUnsharpMask", [:]), ("CIVignette", [kCIInputIntensityKey: 1]),
                        ("CIColorControls", [kCIInputContrastKey: 2.0]), ("CIComicEffect", [:]),
                    ]
                    let files = settings.map { render(input.applyingFilter($0, parameters: $1).cropped(to: input.extent)).pngData() }
                    print("distinct", Set(files).count, "undrawn", files.last == render(input).pngData())
                }
            }
        }
        """)

    @Test func aFilteredPhotoIsShownChangedResizedAndSaved() throws {
        try expectHolds(
            code,
            """
            tap "Open"
            pick 2
            expect image 2
            expect image filtered
            slide 0.9
            expect image changed
            tap "Save"
            expect saved shown
            expect output "900.0 2700.0"
            expect output "done true authorized"
            """)
    }

    @Test func aDeniedAlbumSavesNothing() throws {
        try expectHolds(
            code,
            "given save denied\ntap \"Open\"\npick\ntap \"Save\"\nexpect no saved\nexpect output \"done false denied\"")
    }

    @Test func eachDrawnFilterGivesItsOwnPixels() throws {
        try expectHolds(code, "tap \"Open\"\npick 5\ntap \"Pixels\"\nexpect output \"distinct 9 undrawn true\"")
    }

    @Test func aFilterKnowsItsKeysAndCrashesOnAnyOther() throws {
        let verdict = try expectHolds(
            code, "tap \"Keys\"\ntap \"Wrong\"\nexpect crash \"not key value coding-compliant for the key inputRadius\""
        )
        #expect(verdict.printed == [#"["inputImage", "inputRadius", "inputCenter"] true"#])
    }
}
