import Checking
import Testing

struct WrongInfoKeyTests {
    static let mistakes = [
        Attempt("the edited image", .picker, [".originalImage": ".👉editedImage"], says: "allowsEditing"),
        Attempt("forced", .closure, ["[.originalImage] as?": "[UIImagePickerController.InfoKey.👉editedImage] as!"]),
        Attempt(
            "in a helper, by raw value", .model,
            [
                "info[.originalImage] as? UIImage": "read(info)",
                "} // pick":
                    "}\nfunc read(_ info: [UIImagePickerController.InfoKey: Any]) -> UIImage? {\ninfo[.init(rawValue: 👉\"UIImagePickerControllerEditedImage\")] as? UIImage }",
            ]),
        Attempt(
            "required beside the right one", .picker,
            ["owner.photo =": "guard info[.👉mediaURL] != nil else { return }\nowner.photo ="]),
        Attempt("a string", .picker, [".originalImage": "👉\"UIImagePickerControllerOriginalImage\""]),
        Attempt("the old constant", .picker, [".originalImage": "👉UIImagePickerControllerOriginalImage"]),
    ]

    static let correct = [
        Attempt("with a fallback", .picker, ["info[.originalImage]": "(info[.editedImage] ?? info[.originalImage])"]),
        Attempt(
            "with editing on", .picker,
            [".originalImage": ".editedImage", "return library": "library.allowsEditing = true\nreturn library"]),
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws { try attempt.expectFinding("wrong-info-key") }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

    @Test func whatFollowsFromTheKeyIsFolded() throws {
        let findings = try Self.mistakes[3].verdict().findings
        #expect(findings.count == 1 && findings.first?.consequences.first == "the picker stays open")
    }
}
