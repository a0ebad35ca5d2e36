import Foundation
import Support
import Testing

struct CheckCommandTests {
    @Test func aFailureHasTheDocumentedShapeAndItsScriptReplays() throws {
        let folder = try TemporaryFolder()
        try folder.add(
            Fixture.solution().replacing("picker.delegate = context.coordinator", "let unused = 1"), under: "App")
        let run = try LearnProcess("check", folder.path.string, "--lesson", "coordinators", "--json")
        let result = try run.json()
        #expect(run.status == 1 && run.errors.isEmpty)
        #expect(
            result["schema"] as? Int == 1 && result["lesson"] as? String == "coordinators" && result["step"] is NSNull)
        #expect(
            result["outcome"] as? String == "failed" && result["score"] as? Int == 2 && result["maxScore"] as? Int == 10
        )
        let checks = try #require(result["checks"] as? [[String: Any]])
        #expect(
            checks.map { $0["outcome"] as? String } == [
                "passed", "failed", "failed", "passed", "skipped", "skipped", "skipped",
            ])
        #expect(
            checks[2]["id"] as? String == "shows-photo" && checks[2]["points"] as? Int == 0
                && checks[2]["maxPoints"] as? Int == 3)
        #expect(
            checks[2]["expected"] as? String == "the picked photo on screen"
                && checks[2]["actual"] as? String == "no image")
        let finding = try #require((result["findings"] as? [[String: Any]])?.first)
        #expect(finding["id"] as? String == "delegate-not-set" && finding["severity"] as? String == "error")
        #expect(
            finding["file"] as? String == "App/ImagePicker.swift" && finding["line"] is Int
                && finding["message"] is String)
        let diagnostic = try #require((result["diagnostics"] as? [[String: Any]])?.first)
        #expect(diagnostic["severity"] as? String == "warning" && diagnostic["column"] as? Int == 13)
        #expect(try folder.path.list() == ["App"])

        let script = try #require(checks[2]["script"] as? String)
        #expect(script.hasPrefix("tap \"Select Image\"\npick "))
        let replay = try LearnProcess("run", "--script", "-", "--json", in: folder.path, input: script)
        #expect(
            try replay.status == 1
                && (replay.json()["checks"] as? [[String: Any]])?.map { $0["actual"] as? String } == ["no image"])
    }

    @Test(arguments: [
        (["check", "nowhere", "--lesson", "coordinators"], "nowhere does not exist."),
        (["check", "empty", "--lesson", "coordinators"], "There is no Swift file in empty."),
        (["check", "--lesson", "cordinators"], "Unknown lesson 'cordinators'. Did you mean 'coordinators'?"),
        (
            ["check", "--lesson", "coordinators", "--step", "bindings"],
            "Unknown step 'bindings'. Did you mean 'binding'?"
        ),
        (["check", "--lesson", "empty"], "it has no lesson.yaml"), (["check"], "name a lesson with --lesson"),
        (["check", "--leson", "x"], "Did you mean '--lesson'?"), (["check", "--lesson"], "--lesson needs a value"),
        (["chekc"], "Did you mean 'check'?"), (["grade", "."], "--lesson LESSON is missing"),
        (["hint"], "not a workspace"),
        (["run", "--root", "ContentVeiw"], "Did you mean 'ContentView'?"),
        (["run", "--script", "none"], "Cannot read none"),
        (["run", "--script", "bad.txt"], "bad.txt:3: Unknown command 'tpa'. Did you mean 'tap'?"),
    ])
    func badInputGetsOneMessageAndExitCodeTwo(arguments: [String], message: String) throws {
        let folder = try TemporaryFolder(Fixture.solution())
        try folder.add(["empty/notes.txt": "", "bad.txt": "# start\n\ntpa \"x\""])
        let run = try LearnProcess(arguments, in: folder.path)
        #expect(run.status == 2 && run.output.isEmpty)
        #expect(run.errors.contains(message) && run.errors.lines.count == 2, "\(run.errors)")
    }

    @Test func aMissingToolchainIsAFaultAndStillGivesJSON() throws {
        let folder = try TemporaryFolder(Fixture.solution())
        let run = try LearnProcess(
            "check", "--lesson", "coordinators", "--json", in: folder.path, environment: ["PATH": "/nonexistent"])
        #expect(run.status == 3 && run.errors.contains("no swiftc on PATH"))
        #expect(try run.json()["outcome"] as? String == "error" && run.json()["score"] is NSNull)
    }

    @Test func controlCodesFromTheAppAreShownAsText() throws {
        let folder = try TemporaryFolder(
            app(#"struct ContentView: View { var body: some View { Text("a\u{1B}[2J").onAppear { print("\u{7}") } } }"#)
        )
        let run = try LearnProcess("run", "--script", "-", in: folder.path)
        #expect(run.status == 0 && run.output.contains(#"a\u{1B}[2J"#) && run.output.contains(#"app: \u{7}"#))
    }

    @Test func whatFollowsFromARootCauseIsFoldedUnderIt() throws {
        let folder = try TemporaryFolder(Fixture.solution().replacing("WithInfo", "Withinfo"))
        let result = try LearnProcess("check", "--lesson", "coordinators", "--json", in: folder.path).json()
        let findings = try #require(result["findings"] as? [[String: Any]])
        #expect(findings.map { $0["id"] as? String } == ["delegate-method-near-miss"])
        #expect(findings.first?["consequences"] as? [String] == ["UIKit finds no pick method, and the photo is lost"])
    }

    @Test func listVersionAndHelp() throws {
        let lessons = try LearnProcess("list", "--json").json()["lessons"] as? [[String: Any]]
        #expect(
            lessons?.prefix(4).map { $0["id"] as? String } == [
                "coordinators", "environment-objects", "photo-picker", "text-field",
            ])
        #expect(try LearnProcess("--version").output == "learn \(Installation.version)\n")
        #expect(try LearnProcess("lesson", "verify", "--help").output.hasPrefix("Usage: learn lesson verify LESSON"))
    }
}
