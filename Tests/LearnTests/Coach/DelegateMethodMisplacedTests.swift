import Testing

struct DelegateMethodMisplacedTests {
    static let mistakes = [
        Attempt(
            "inside another function", .picker,
            ["func imagePickerController(": "func setUp() {\nfunc 👉imagePickerController(", "} // pick": "}}"],
            says: "inside another function"),
        Attempt(
            "at the top of the file", .picker,
            ["    func imagePickerController(": "}\nfunc 👉imagePickerController(", "} // pick": ""],
            says: "outside every type"),
        Attempt(
            "on the view, and misspelt", .picker,
            [
                "    func imagePickerController(": "}\nextension Chooser {\nfunc 👉imagePicker(", "owner.photo": "photo",
                "owner.dismiss": "dismiss",
            ], says: "in Chooser"),
        Attempt(
            "on the picker's class", .picker,
            [
                "    func imagePickerController(":
                    "}\nclass Library: UIImagePickerController {\nvar owner: Chooser!\nfunc 👉imagePickerController("
            ], says: "in Library"),
        Attempt(
            "PHPicker, after the class's brace", .photoPicker, ["func picker(": "}\nfunc 👉picker(", "} // pick": ""]),
    ]

    static let correct = [
        Attempt(
            "forwarded to the view", .picker,
            [
                "owner.photo = info":
                    "owner.imagePickerController(picker, didFinishPickingMediaWithInfo: info)\n}}\nextension Chooser {\nfunc imagePickerController(_ picker: UIImagePickerController, didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]) {\nphoto = info",
                "owner.dismiss": "dismiss",
            ])
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("delegate-method-misplaced")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
