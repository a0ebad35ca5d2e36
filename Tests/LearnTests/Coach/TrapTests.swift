import Checking
import Testing

struct TrapTests {
    static let mistakes = [
        Attempt(
            "an unwrap after Cancel", .picker.judged(by: "open picker\ncancel", "expect no picker"),
            ["$isOpen)": "$isOpen, onDismiss: {\n📍print(chosen!.size)\n})"], says: "after Cancel"),
        Attempt(
            "the first of no results", .photoPicker.judged(by: "open picker\ncancel", "expect no picker"),
            [
                "guard let provider = results.first?.itemProvider else { return }":
                    "📍let provider = results[0].itemProvider"
            ], says: "`first`"),
        Attempt(
            "a forced cast", .picker, ["owner.photo =": "📍print(info[.originalImage] as! String)\nowner.photo ="],
            says: "`as?`"),
        Attempt(
            "a property that was never set", .picker,
            ["var owner: Chooser": "var owner: Chooser!", "self.owner = owner": "", "owner.photo =": "📍owner.photo ="],
            says: "ends in `!`"),
    ]

    static let correct = [
        Attempt(
            "a forced cast that holds", .picker,
            ["info[.originalImage] as? UIImage": "(info[.originalImage] as! UIImage)"])
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws { try attempt.expectFinding("trap") }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

    @Test func onlyTheCrashThatFollowsCancelIsSaidTo() throws {
        let changes: KeyValuePairs = [
            "owner.photo =": "if owner.photo != nil { print([Int]()[0]) }\nowner.photo =",
            "} // pick":
                "}\nfunc imagePickerControllerDidCancel(_ picker: UIImagePickerController) { print([Int]().first!) }",
        ]
        let causes = try Attempt("", .picker, changes).verdict().findings.filter { $0.id == "trap" }.map(\.cause)
        #expect(causes.count == 2)
        #expect(causes.allSatisfy { $0.contains("after Cancel") == $0.contains("found nil") })
    }
}
