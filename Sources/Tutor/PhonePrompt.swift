import Checking
import Curriculum
import DeviceProtocol
import Presentation
import Project
import Script
import Support
import Terminal

/// Lets a person use the app, in the script language.
package final class PhonePrompt {
    private static let help: String = """
        - `tap "Label"`, `toggle "Label"`, `slide 0.8`, `back`
        - `type "Ada" into "Name"`, `submit`
        - `pick 3`, `cancel`, `swipe-down`, `wait 2s`
        - `expect text "Hello"`, and every other line of the script language
        - `restart` starts the app again, and `quit` puts the phone down
        """

    private let app: LiveApp
    /// Ids of findings that belong to the present step of a lesson, and are no mistake there.
    private let expectedFindings: [String]
    private let console: Console = .output
    private var shownOutput: Int = 0
    private var shownTurns: Int = 0
    private var shownFindings: Set<Finding> = []

    private init(_ app: LiveApp, expectedFindings: [String]) {
        self.app = app
        self.expectedFindings = expectedFindings
    }

    /// Returns the verdict if the app does not build, and nil once the person has put the phone down.
    package static func open(_ project: Project, root: String?, step: Step? = nil, checker: Checker)
        throws(Failure) -> Verdict?
    {
        // While the whole app cannot build, the phone shows the step's host view instead.
        let hosts: [Target] = step?.checks.map(\.target).filter { $0.host != nil } ?? []
        switch try LiveApp.start(project, root: root, targets: [Target()] + hosts, checker: checker) {
        case .running(let app):
            try PhonePrompt(app, expectedFindings: step?.expectedFindings ?? []).converse()
            return nil
        case .notBuilt(let verdict):
            Console.output.show(VerdictText(project: project, width: Console.output.width).lines(for: verdict))
            return verdict
        }
    }

    private var text: VerdictText { VerdictText(project: app.project, width: console.width) }

    private var completions: [String] { Command.verbs + ["help", "quit", "restart"] }

    private func converse() throws(Failure) {
        showChanges()
        console.say("Try `tap \"Label\"` or `pick 3`. `help` lists more, and `quit` puts the phone down.", .dim)
        while let line = LineEditor.read(prompt: "phone> ", completions: completions) {
            switch line.trimmed.lowercased() {
            case "quit", "exit": return
            case "help": console.show(Markdown.render(Self.help, width: console.width))
            case "restart":
                try app.restart()
                (shownOutput, shownTurns, shownFindings) = (0, 0, [])
                showChanges()
            default: try play(line)
            }
        }
    }

    private func play(_ line: String) throws(Failure) {
        let parsed: Command?
        do { parsed = try Command(parsing: line) } catch { return Console.errors.say(error.description, .failure) }
        guard let command = parsed else { return }
        if let mismatch = try app.player.play(command) { return console.show(text.lines(for: mismatch)) }
        if case .expect = command { return console.show(StyledText("✓ holds", .success)) }
        if case .given = command { (shownOutput, shownTurns) = (0, 0) }
        try app.player.launchIfNeeded()
        showChanges()
    }

    private func showChanges() {
        let run: Run = app.player.run
        let output: String = String(decoding: run.output.utf8.dropFirst(shownOutput), as: UTF8.self)
        console.show(text.console(output: output, events: run.turns.dropFirst(shownTurns).flatMap(\.events)))
        (shownOutput, shownTurns) = (run.output.utf8.count, run.turns.count)
        if let ending = run.ending {
            console.say("The app has stopped: \(ending.message). `restart` starts it again.", .failure)
        } else if let screen = run.screen {
            console.show(PhoneText.lines(for: screen))
        }
        for finding in app.findings
        where !expectedFindings.contains(finding.id) && shownFindings.insert(finding).inserted {
            console.show(text.lines(for: finding))
        }
    }
}
