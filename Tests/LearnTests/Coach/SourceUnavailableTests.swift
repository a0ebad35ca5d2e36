import Testing

struct SourceUnavailableTests {
    static let bare = SampleApp.picker.judged(by: "given no camera\ntap \"Choose\"", "expect picker")

    static let mistakes = [
        Attempt("with no camera", bare, ["return library": "📍library.sourceType = .camera\nreturn library"]),
        Attempt(
            "with one", .picker, ["return library": "👉library.sourceType = .camera\nreturn library"], isWarning: true),
        Attempt(
            "passed in, after asking about the library", .picker,
            [
                "return library":
                    "if UIImagePickerController.isSourceTypeAvailable(.photoLibrary) { library.sourceType = source }\nreturn library",
                "func makeCoordinator": "let source: UIImagePickerController.SourceType\nfunc makeCoordinator",
                "$chosen": "$chosen, source: .👉camera",
            ], isWarning: true),
    ]

    static let correct = [
        Attempt(
            "asked first", bare,
            [
                "return library":
                    "if UIImagePickerController.isSourceTypeAvailable(.camera) { library.sourceType = .camera }\nreturn library"
            ])
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("source-unavailable")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
