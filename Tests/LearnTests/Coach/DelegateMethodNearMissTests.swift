import Checking
import Testing

struct DelegateMethodNearMissTests {
    static let mistakes = [
        Attempt(
            "misspelt and private", .picker, ["func imagePickerController(": "private func 👉imagePickerControler("]),
        Attempt(
            "no underscore", .picker,
            ["func imagePickerController(": "func 👉imagePickerController(", "_ picker:": "picker:"]),
        Attempt(
            "a name of its own", .picker,
            ["func imagePickerController(": "func 👉picked(", "didFinishPickingMediaWithInfo info": "info"]),
        Attempt(
            "AnyObject", .picker,
            ["func imagePickerController(": "func 👉imagePickerController(", "Any]": "AnyObject]"],
            says: "AnyObject]` where"),
        Attempt(
            "string keys that do not build", .picker,
            [
                "func imagePickerController(": "func 👉imagePickerController(",
                "[UIImagePickerController.InfoKey:": "[String:",
            ]),
        Attempt(
            "right, but private", .picker, ["func imagePickerController(": "private func 👉imagePickerController("],
            says: "Remove `private`"),
        Attempt(
            "PHPicker's label", .photoPicker,
            ["func picker(": "func 👉picker(", "didFinishPicking results": "didFinish results"]),
        Attempt(
            "a field's method without its result", .field,
            [
                "func textFieldShouldReturn(_ field: UITextField) -> Bool":
                    "func 👉textFieldShouldReturn(_ field: UITextField)", "return true": "",
            ]),
        Attempt(
            "a method that text fields do not have", .field,
            [
                "func textFieldShouldReturn(_ field: UITextField) -> Bool":
                    "func 👉textFieldDidChange(_ field: UITextField)", "return true": "",
            ]),
        Attempt(
            "the cancel method", .picker,
            ["} // pick": "}\nfunc 👉imagePickerControllerDidCancle(_ picker: UIImagePickerController) {}"],
            script: "open picker\ncancel", isWarning: true),
        Attempt(
            "a search bar, beside another class of that name",
            .field.judged(by: "type \"a\" into \"Word\"", "expect text \"Got a\""),
            [
                "Entry(text: $word, suffix: mark)": "Search(text: $word)",
                "struct ContentView":
                    "enum Other { class Coordinator: NSObject, UISearchBarDelegate {\nfunc searchBar(_ bar: UISearchBar, textDidChange text: String) {}\n} }\nstruct Search: UIViewRepresentable {\n@Binding var text: String\nclass Coordinator: NSObject, UISearchBarDelegate {\nfunc 👉searchBar(_ bar: UISearchBar, textChanged text: String) {}\n}\nfunc makeCoordinator() -> Coordinator { Coordinator() }\nfunc makeUIView(context: Context) -> UISearchBar {\nlet bar = UISearchBar()\nbar.placeholder = \"Word\"\nbar.delegate = context.coordinator\nreturn bar\n}\nfunc updateUIView(_ bar: UISearchBar, context: Context) { bar.text = text }\n}\nstruct ContentView",
            ]),
    ]

    static let correct = [
        Attempt(
            "an alias for the type, and helpers with like names", .picker,
            [
                "info: [UIImagePickerController.InfoKey: Any]": "info: Info",
                "owner.dismiss()": "imagePickerControllerDidClose(picker)",
                "} // pick":
                    "}\ntypealias Info = [UIImagePickerController.InfoKey: Any]\nfunc imagePickerControllerDidClose(_ picker: UIImagePickerController) { owner.dismiss() }",
            ])
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("delegate-method-near-miss")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

    @Test func theMissingMethodIsFoldedUnderIt() throws {
        let findings = try Self.mistakes[0].verdict().findings
        #expect(findings.map(\.consequences) == [["UIKit finds no pick method, and the photo is lost"]])
    }

    @Test func aCorrectCoordinatorIsNotBlamedForItsNamesake() throws {
        let other = "enum Other { class Coordinator: PHPickerViewControllerDelegate {} }\nextension Chooser {"
        let verdict = try Attempt("", .photoPicker, ["extension Chooser {": other]).verdict()
        #expect(verdict.findingIDs == ["delegate-method-missing"])
    }
}
