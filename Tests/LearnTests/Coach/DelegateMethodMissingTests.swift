import Testing

struct DelegateMethodMissingTests {
    static let mistakes = [
        Attempt(
            "only a helper", .picker,
            [
                "class Listener": "class 👉Listener", "func imagePickerController(": "func unrelated(",
                "didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]": "count: Int",
                "owner.photo = info[.originalImage] as? UIImage": "",
            ]),
        Attempt(
            "only the cancel method", .picker,
            [
                "class Listener": "class 👉Listener",
                "func imagePickerController(": "func imagePickerControllerDidCancel(",
                "Controller,\n        didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]":
                    "Controller", "owner.photo = info[.originalImage] as? UIImage": "",
            ]),
        Attempt(
            "PHPicker", .photoPicker,
            ["class Coordinator": "class 👉Coordinator", "func picker(": "/* func picker(", "} // pick": "} */"],
            says: "requires"),
    ]

    static let correct = [
        Attempt(
            "inherited", .picker,
            [
                "final class Listener": "class Child: Listener {}\nclass Listener",
                "{ Listener(owner: self) }": "{ Child(owner: self) }",
            ])
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("delegate-method-missing")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
