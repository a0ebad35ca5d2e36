import Testing

struct BindingNotWrittenTests {
    static let mistakes = [
        Attempt("a state of its own", .picker, ["@Binding": "👉@State", "$chosen": "chosen"]),
        Attempt("a state that is given a binding", .picker, ["@Binding": "👉@State"]),
        Attempt("a plain property", .picker, ["@Binding var photo": "var 👉photo", "$chosen": "chosen"]),
        Attempt(
            "a constant, beside another", .photoPicker,
            ["$chosen": ".👉constant(nil)", "Button(": "Toggle(\"On\", isOn: .constant(true))\nButton("]),
        Attempt(
            "a local", .picker,
            ["owner.photo =": "let photo =", "func imagePickerController(": "func 👉imagePickerController("]),
        Attempt(
            "kept by the coordinator", .picker,
            ["owner.photo =": "👉self.photo =", "var owner: Chooser": "var owner: Chooser\nvar photo: UIImage?"]),
        Attempt(
            "cast to SwiftUI's image", .picker,
            [
                "owner.photo = info[.originalImage] as? UIImage":
                    "if let found = info[.originalImage] as? 👉Image { print(found) }"
            ]),
        Attempt("a closure that drops it", .closure, ["{ chosen = $0 }": "👉{ print($0 as Any) }"]),
        Attempt("another model", .model, ["album: album": "album: 👉Album()"]),
        Attempt("cleared again", .picker, ["$isOpen)": "$isOpen, onDismiss: { 👉chosen = nil })"], says: "cleared"),
        Attempt(
            "a state of the sheet's view", .picker,
            [
                "Chooser(photo: $chosen)": "Page()",
                "struct ContentView":
                    "struct Page: View {\n@State var 👉draft: UIImage?\nvar body: some View { Chooser(photo: $draft) }\n}\nstruct ContentView",
            ]),
        Attempt(
            "read before it has loaded", .photoPicker,
            [
                "provider.loadObject": "var loaded: UIImage?\nprovider.loadObject",
                "DispatchQueue.main.async { self.owner.photo = item as? UIImage }": "loaded = item as? UIImage",
                "} // pick": "owner.photo = 👉loaded\n}",
            ]),
    ]

    static let correct = [
        Attempt("through a closure", .closure),
        Attempt("through a model", .model),
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("binding-not-written")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
