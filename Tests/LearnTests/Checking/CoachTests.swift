import Checking
import Curriculum
import Testing

struct CoachTests {
    struct Case: CustomTestStringConvertible {
        let id: String
        var lesson = "coordinators"
        let changes: [(String, String)]
        /// Part of the line that the finding should point at.
        let line: String

        var testDescription: String { "\(id): \(changes.last?.1.prefix(40) ?? "")" }
    }

    static let assignment = "picker.delegate = context.coordinator"
    static let method = "func imagePickerController("
    static let dismissal = "parent.presentationMode.wrappedValue.dismiss()"

    static let cases = [
        Case(id: "delegate-not-set", changes: [(assignment, "// \(assignment)")], line: "UIImagePickerController()"),
        Case(
            id: "delegate-not-retained",
            changes: [(assignment, "let other = Coordinator(self)\npicker.delegate = other")], line: "= other"),
        Case(
            id: "delegate-conformance", changes: [("class Coordinator: NSObject,", "struct Coordinator:")],
            line: "struct Coordinator"),
        Case(id: "delegate-conformance", changes: [("NSObject, ", "")], line: "class Coordinator"),
        Case(
            id: "delegate-method-near-miss", changes: [(method, "private func imagePickerControler(")],
            line: "imagePickerControler"),
        Case(
            id: "delegate-method-near-miss",
            changes: [("_ picker: UIImagePickerController,", "picker: UIImagePickerController,")], line: method),
        Case(
            id: "delegate-method-near-miss",
            changes: [(method, "func picker("), ("didFinishPickingMediaWithInfo ", "")], line: "func picker("),
        Case(id: "delegate-method-near-miss", changes: [("Any]", "AnyObject]")], line: method),
        Case(
            id: "delegate-method-misplaced",
            changes: [("self.parent = parent\n        }", "self.parent = parent"), (dismissal, dismissal + "\n}")],
            line: method),
        Case(
            id: "delegate-method-misplaced",
            changes: [("self.parent = parent", "self.parent = parent }"), (dismissal + "\n        }", dismissal)],
            line: method),
        Case(
            id: "not-dismissed", changes: [("parent.image = uiImage", "parent.image = uiImage\nreturn")], line: method),
        Case(
            id: "not-dismissed",
            changes: [
                ("init(_ parent", "func imagePickerControllerDidCancel(_ p: UIImagePickerController) {}\ninit(_ parent")
            ], line: "DidCancel"),
        Case(
            id: "dismissed-twice", changes: [(dismissal, dismissal + "\npicker.dismiss(animated: true)")],
            line: "picker.dismiss"),
        Case(
            id: "environment-not-installed",
            changes: [("Coordinator(self)", "Coordinator(ImagePicker(image: $image))")], line: "ImagePicker(image"),
        Case(
            id: "wrong-info-key",
            changes: [
                (
                    "if let uiImage = info[.originalImage] as? UIImage",
                    "if case let uiImage = info[.editedImage] as! UIImage"
                )
            ], line: ".editedImage"),
        Case(
            id: "binding-not-written", changes: [("@Binding", "@State"), ("$inputImage", "inputImage")],
            line: "@State var image"),
        Case(id: "binding-not-written", changes: [("$inputImage", ".constant(nil)")], line: ".constant"),
        Case(id: "image-not-shown", changes: [(", onDismiss: loadImage", "")], line: "var inputImage"),
        Case(
            id: "source-unavailable", changes: [(assignment, assignment + "\npicker.sourceType = .camera")],
            line: ".camera"),
        Case(
            id: "state-written-during-update", changes: [(assignment, assignment + "\nimage = UIImage()")],
            line: "image = UIImage()"),
        Case(id: "editor-placeholder", changes: [(dismissal, "code")], line: "code"),
        Case(
            id: "pasted-text",
            changes: [("import SwiftUI\n\nstruct ContentView", "```swift\nimport SwiftUI\n\nstruct ContentView")],
            line: "```"),
        Case(id: "pasted-text", changes: [("\"Select Image\"", "“Select Image”")], line: "“Select"),
        Case(
            id: "unsupported-api",
            changes: [("import SwiftUI\n\nstruct ContentView", "import SwiftUI\nimport HealthKit\nstruct ContentView")],
            line: "HealthKit"),
        Case(
            id: "stale-parent", lesson: "text-field", changes: [("context.coordinator.parent = self", "")],
            line: "parent.limit"),
        Case(
            id: "update-ignores-change", lesson: "text-field",
            changes: [("if field.text != text {\n            field.text = text\n        }", "")],
            line: "func updateUIView"),
        Case(
            id: "missing-environment-object", lesson: "environment-objects",
            changes: [(".environmentObject(profile)", "")], line: "Hello"),
    ]

    @Test(arguments: cases) func theRootCauseComesFirstAndPointsAtItsLine(_ mistake: Case) throws {
        let code = try mistake.changes.reduce(Fixture.solution(mistake.lesson)) { $0.replacing($1.0, $1.1) }
        let verdict = try mark(code, lesson: mistake.lesson)
        #expect(verdict.findingIDs.first == mistake.id, "\(verdict.explanation)")
        #expect(code.line(at: verdict.findings.first?.place)?.contains(mistake.line) == true)
        #expect((verdict.outcome == .passed) == (verdict.findings.first?.severity == .warning))
    }

    @Test func mistakesThatNeedTheirOwnApp() throws {
        let code = app(
            """
            class Model: ObservableObject {}
            struct Child: View {
                let input: Bool
                @ObservedObject var model = Model()
                var body: some View { Text("") }
            }
            struct ContentView: View {
                @State var isShown = false
                @State var flag = false
                @State var choice = "none"
                var body: some View {
                    Child(input: flag)
                    Button("rebuild") { flag = true }
                    Button("show") { choice = "new"; isShown = true }.sheet(isPresented: $isShown) {
                        Text(choice)
                    }
                }
            }
            """)
        let stale = try play(code, "tap \"show\"\nexpect text \"new\"")
        #expect(
            stale.findingIDs == ["stale-sheet-state"] && code.line(at: stale.findings.first?.place) == "Text(choice)")
        let recreated = try play(code, "tap \"rebuild\"")
        #expect(recreated.findingIDs == ["observed-object-recreated"] && recreated.findings.first?.place?.line == 5)
    }

    @Test func aHelperWithASimilarNameIsNoNearMiss() throws {
        let code = try Fixture.solution()
            .replacing(Self.dismissal, "imagePickerControllerDidClose(picker)")
            .replacing(
                "init(_ parent",
                "func imagePickerControllerDidClose(_ p: UIImagePickerController) { \(Self.dismissal) }\ninit(_ parent")
        #expect(try mark(code).findings.isEmpty)
    }

    @Test(arguments: [("undoManager", Verdict.Outcome.unsupported), ("dismis", .doesNotCompile)])
    func anAbsentEnvironmentKeyIsToldFromATypo(key: String, outcome: Verdict.Outcome) throws {
        let code = try Fixture.solution().replacing("var body", "@Environment(\\.\(key)) var extra\nvar body")
        #expect(try mark(code).outcome == outcome)
    }

    @Test func aTypoIsNotUnsupported() throws {
        #expect(try mark(Fixture.solution().replacing(".scaledToFit()", ".scaleToFit()")).outcome == .doesNotCompile)
    }
}
