import Testing

struct DismissedTwiceTests {
    static let mistakes = [
        Attempt(
            "with dismiss", .picker, ["owner.dismiss()": "owner.dismiss()\n📍picker.dismiss(animated: true)"],
            isWarning: true),
        Attempt(
            "with the flag", .photoPicker,
            [
                "picker.dismiss(animated: true)": "📍picker.dismiss(animated: true)\nowner.isUp = false",
                "func makeCoordinator": "@Binding var isUp: Bool\nfunc makeCoordinator",
                "photo: $chosen": "photo: $chosen, isUp: $isOpen",
            ], isWarning: true),
        Attempt(
            "over another sheet", .picker.judged(by: "tap \"Edit\"\ntap \"Choose\"\npick 2", "expect image 2"),
            [
                "owner.dismiss()": "📍picker.dismiss(animated: true)\nowner.dismiss()",
                "struct ContentView: View {":
                    "struct ContentView: View {\n@State var isEditing = false\nvar body: some View { Button(\"Edit\") { isEditing = true }.sheet(isPresented: $isEditing) { Editor() } }\n}\nstruct Editor: View {",
            ], says: "closed the sheet underneath"),
    ]

    static let correct = [
        Attempt("UIKit's alone", .photoPicker),
        Attempt(
            "one route for each method", .picker,
            [
                "} // pick":
                    "}\nfunc imagePickerControllerDidCancel(_ picker: UIImagePickerController) { picker.dismiss(animated: true) }"
            ]),
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws { try attempt.expectFinding("dismissed-twice") }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
