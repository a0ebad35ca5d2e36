import Testing

/// Rules D1 to D18 and K1 to K7 of docs/ios-rules.md. The misspelt and misplaced methods are in the coach's tests.
struct ImagePickerTests {
    let code = app(
        """
        class Listener: NSObject, UINavigationControllerDelegate {}
        extension Listener: UIImagePickerControllerDelegate {
            func imagePickerController(
                _ picker: UIImagePickerController, didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
            ) {
                print(info.keys.map { $0.rawValue.dropFirst(23) }.sorted().joined(separator: " "), "=", info[.mediaType]!)
                for key in [UIImagePickerController.InfoKey.originalImage, .editedImage] {
                    if let image = info[key] as? UIImage { print(Int(image.size.width), Int(image.size.height)) }
                }
                if let file = info[.imageURL] as? URL { print(UIImage(contentsOfFile: file.path) != nil) }
            }
        }
        struct Picker: UIViewControllerRepresentable {
            let setUp: (UIImagePickerController) -> Void
            func makeCoordinator() -> Listener { Listener() }
            func makeUIViewController(context: Context) -> UINavigationController {
                let picker = UIImagePickerController()
                picker.delegate = context.coordinator
                setUp(picker)
                return picker
            }
            func updateUIViewController(_ picker: UINavigationController, context: Context) {}
        }
        struct Opener: View {
            let title: String
            let setUp: (UIImagePickerController) -> Void
            @State var isShown = false
            var body: some View {
                Button(title) { isShown = true }.sheet(isPresented: $isShown, onDismiss: { print("closed", isShown) }) { Picker(setUp: setUp) }
            }
        }
        struct ContentView: View {
            var body: some View {
                Opener(title: "plain") { print($0.sourceType == .photoLibrary, $0.allowsEditing, $0.mediaTypes) }
                Opener(title: "editing") { $0.allowsEditing = true }
                Opener(title: "camera") { $0.sourceType = .camera }
                Opener(title: "video") { $0.mediaTypes = ["public.movie"] }
                Opener(title: "filming") { $0.sourceType = .camera; $0.mediaTypes = ["public.movie"] }
                Opener(title: "nobody") { $0.delegate = nil }
                Opener(title: "fresh") { $0.delegate = Listener(); print($0.delegate == nil) }
                Opener(title: "front") { $0.cameraDevice = .front }
            }
        }
        """)

    @Test(
        "D2, K1 to K5, K7",
        arguments: [
            (
                "plain",
                [
                    "true false [\"public.image\"]", "ImageURL MediaType OriginalImage ReferenceURL = public.image",
                    "120 90", "true",
                ]
            ),
            (
                "editing",
                [
                    "CropRect EditedImage ImageURL MediaType OriginalImage ReferenceURL = public.image", "120 90",
                    "90 90", "true",
                ]
            ),
            ("camera", ["MediaMetadata MediaType OriginalImage = public.image", "120 90"]),
            ("video", ["MediaType MediaURL ReferenceURL = public.movie"]),
            ("filming", ["MediaType MediaURL = public.movie"]),
        ])
    func infoKeys(button: String, printed: [String]) throws {
        #expect(try expectHolds(code, "tap \"\(button)\"\npick 2").printed == printed)
    }

    @Test("D3, D4, D5, D15, X6") func onlyAMissingMethodClosesThePicker() throws {
        try expectHolds(
            code,
            """
            tap "editing"
            pick
            expect picker
            cancel
            expect no call "DidCancel"
            expect no picker
            expect output "closed false"
            """)
    }

    @Test("D1, D6, D7", arguments: ["nobody", "fresh"]) func aPickerWithNoDelegateClosesItself(button: String) throws {
        try expectHolds(
            code,
            "tap \"\(button)\"\nexpect picker\nexpect no delegate coordinator\npick\nexpect no picker\nexpect no call \"Picking\""
        )
    }

    @Test("D17") func anAbsentCameraThrows() throws {
        try expectHolds(
            code,
            "given no camera\ntap \"camera\"\nexpect crash \"'NSInvalidArgumentException', reason: 'Source type 1 not available'\""
        )
    }

    @Test("D18") func cameraSettingsThrowOnTheLibrary() throws {
        try expectHolds(
            code, "tap \"front\"\nexpect crash \"Source type must be UIImagePickerControllerSourceTypeCamera\"")
    }

    @Test(
        "D12, D13, D16",
        arguments: [
            ("info[.originalImage]", "info[\"UIImagePickerControllerOriginalImage\"]", "InfoKey"),
            (
                "func imagePickerController", "private func imagePickerController",
                "must be as accessible as its enclosing type"
            ),
            ("NSObject, ", "", "NSObjectProtocol"),
            (
                ", UINavigationControllerDelegate", "",
                "to type '(any UIImagePickerControllerDelegate & UINavigationControllerDelegate)?'"
            ),
            (" UIImagePickerControllerDelegate,", "", "UIImagePickerControllerDelegate"),
        ])
    func compileErrors(old: String, new: String, message: String) throws {
        let verdict = try mark(Fixture.solution().replacing(old, new))
        #expect(verdict.outcome == .doesNotCompile)
        #expect(
            verdict.diagnostics.contains { $0.severity == .error && $0.message.contains(message) },
            "\(verdict.explanation)")
    }

    @Test func eachPhotoIsDistinctAndSurvivesEncoding() throws {
        let code = try Fixture.solution().replacing(
            "parent.image = uiImage",
            "print(uiImage.pngData()!.base64EncodedString())\nparent.image = UIImage(data: uiImage.jpegData(compressionQuality: 0.5)!)"
        )
        let verdict = try expectHolds(
            code, (1...8).map { "open picker\npick \($0)\nexpect image \($0)" }.joined(separator: "\n"))
        #expect(Set(verdict.printed).count == 8)
    }
}
