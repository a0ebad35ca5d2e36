import Checking
import Testing

struct DelegateConformanceTests {
    static let mistakes = [
        Attempt("a struct", .photoPicker, ["class Coordinator": "struct 👉Coordinator"], says: "`class Coordinator`"),
        Attempt("no NSObject", .picker, ["class Listener: NSObject,": "class 👉Listener:"], says: "lacks NSObject."),
        Attempt(
            "no navigation delegate", .picker,
            ["Listener: NSObject, UINavigationControllerDelegate": "👉Listener: NSObject"],
            says: "lacks UINavigationControllerDelegate."),
        Attempt(
            "protocols under an alias, no NSObject", .picker,
            [
                "final class Listener: NSObject, UINavigationControllerDelegate":
                    "typealias Both = UINavigationControllerDelegate & UIImagePickerControllerDelegate\nclass 👉Listener: Both",
                "Listener: UIImagePickerControllerDelegate": "Listener",
            ], says: "lacks NSObject."),
        Attempt(
            "the cast that Xcode offers", .picker,
            [
                "Listener: NSObject, UINavigationControllerDelegate": "👉Listener: NSObject",
                "= context.coordinator":
                    "= context.coordinator as? UIImagePickerControllerDelegate & UINavigationControllerDelegate",
            ]),
        Attempt(
            "PHPicker's protocol left out", .photoPicker,
            ["Coordinator: PHPickerViewControllerDelegate": "👉Coordinator"],
            says: "lacks PHPickerViewControllerDelegate."),
        Attempt("the view itself assigned", .field, ["= context.coordinator\n": "= 👉self\n"], says: "not a Helper"),
        Attempt(
            "the view assigned, before the coordinator conforms", .photoPicker,
            ["Coordinator: PHPickerViewControllerDelegate": "Coordinator", "= context.coordinator": "= 👉self"],
            says: "the view itself"),
    ]

    static let correct = [
        Attempt(
            "NSObject through a base class", .picker,
            ["final class Listener: NSObject,": "class Base: NSObject {}\nclass Listener: Base,"])
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("delegate-conformance")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

    @Test func aValueThatIsNoDelegateIsNotBlamedForAnotherFailure() throws {
        let code = SampleApp.view(
            "Tag()",
            types:
                "struct Tag: UIViewRepresentable {\nstruct Coordinator {}\nfunc makeCoordinator() -> Coordinator { Coordinator() }\n"
                + "func makeUIView(context: Context) -> UILabel { UILabel() }\nfunc updateUIView(_ label: UILabel, context: Context) {}\n}"
        ).code
        let verdict = try play(code, "expect text \"absent\"")
        #expect(verdict.outcome == .failed && verdict.findingIDs == [])
    }
}
