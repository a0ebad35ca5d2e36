import Testing

struct NotDismissedTests {
    static let mistakes = [
        Attempt(
            "never", .picker, ["owner.dismiss()": "", "func imagePickerController(": "func 👉imagePickerController("]),
        Attempt(
            "an empty cancel method", .picker,
            ["} // pick": "}\nfunc 👉imagePickerControllerDidCancel(_ picker: UIImagePickerController) {}"],
            script: "open picker\ncancel", says: "after Cancel"),
        Attempt(
            "PHPicker returns on Cancel", .photoPicker,
            ["picker.dismiss(animated: true)": "", "{ return }": "{ 👉return }\npicker.dismiss(animated: true)"],
            script: "open picker\ncancel"),
        Attempt(
            "only in a branch", .picker, ["owner.dismiss()": "if owner.photo == nil { owner.👉dismiss() }"],
            says: "every path"),
        Attempt(
            "a flag of its own", .picker,
            [
                "owner.dismiss()": "owner.isUp = false",
                "@Environment(\\.dismiss) var dismiss": "👉@State var isUp = true",
            ]),
        Attempt(
            "the presenter's dismiss", .picker,
            [
                "owner.dismiss()": "owner.👉dismiss()",
                "@Environment(\\.dismiss) var dismiss": "let dismiss: DismissAction",
                "photo: $chosen": "photo: $chosen, dismiss: dismiss",
                "var body": "@Environment(\\.dismiss) var dismiss\nvar body",
            ], says: "own sheet"),
    ]

    static let correct = [
        Attempt(
            "through the flag", .picker,
            [
                "owner.dismiss()": "owner.isUp = false",
                "@Environment(\\.dismiss) var dismiss": "@Binding var isUp: Bool",
                "photo: $chosen": "photo: $chosen, isUp: $isOpen",
            ]),
        Attempt(
            "after a delay", .picker,
            ["owner.dismiss()": "DispatchQueue.main.asyncAfter(deadline: .now() + 2) { self.owner.dismiss() }"]),
        Attempt(
            "a picker that is part of the screen", .picker.judged(by: "pick 2", "expect image 2"),
            ["owner.dismiss()": "", "Button(\"Choose\") { isOpen = true }": "Chooser(photo: $chosen)"]),
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws { try attempt.expectFinding("not-dismissed") }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
