import Testing

struct DelegateNotSetTests {
    static let mistakes = [
        Attempt(
            "commented out", .picker,
            ["library.delegate": "// library.delegate", "= UIImagePickerController()": "= 👉UIImagePickerController()"],
            says: "`library.delegate = context.coordinator`"),
        Attempt(
            "made by a helper, under an alias", .picker,
            [
                "library.delegate = context.coordinator": "", "= UIImagePickerController()": "= build()",
                "func updateUI":
                    "typealias Library = UIImagePickerController\nfunc build() -> Library { 👉Library() }\nfunc updateUI",
            ]),
        Attempt(
            "another picker is returned", .picker, ["return library": "return 👉UIImagePickerController()"],
            says: "second"),
        Attempt(
            "self is cast", .picker,
            [
                "library.delegate = context.coordinator":
                    "👉library.delegate = self as? UIImagePickerControllerDelegate & UINavigationControllerDelegate"
            ]),
        Attempt(
            "PHPicker", .photoPicker,
            ["library.delegate = context.coordinator": "", "= PHPickerViewController(": "= 👉PHPickerViewController("]),
        Attempt(
            "a text field", .field, ["box.delegate = context.coordinator": "", "= UITextField()": "= 👉UITextField()"]),
    ]

    static let correct = [
        Attempt(
            "set in update", .picker,
            [
                "library.delegate = context.coordinator": "",
                "context: Context) {}": "context: Context) { controller.delegate = context.coordinator }",
            ]),
        Attempt(
            "a field with a target and no delegate", .field,
            [
                "box.delegate = context.coordinator":
                    "box.addTarget(context.coordinator, action: #selector(Helper.finish), for: .editingDidEndOnExit)",
                "func textFieldShouldReturn(_ field: UITextField) -> Bool": "@objc func finish()", "return true": "",
            ]),
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws { try attempt.expectFinding("delegate-not-set") }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
