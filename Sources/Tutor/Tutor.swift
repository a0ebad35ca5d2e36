import Checking
import Curriculum
import Presentation
import Project
import Support
import Terminal

/// Leads one learner through one lesson.
package final class Tutor {
    var isFinished: Bool = false
    private var workspace: Workspace
    private let console: Console = .output

    package init(_ workspace: Workspace) { self.workspace = workspace }

    /// Reads commands until `quit` or the end of input.
    package func converse() throws(Failure) {
        let names: [String] = TutorCommand.all.map(\.name)
        console.show(StyledText(workspace.lesson.title, .bold))
        console.say("Your files are in \(workspace.folder.resolved ?? workspace.folder). Edit them in any editor.")
        try showStep()
        LineEditor.useHistory(at: (workspace.stateFolder / "history").string)
        while !isFinished, let line = LineEditor.read(prompt: "\(workspace.step.id)> ", completions: names) {
            let typed: String = line.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ")
            guard !typed.isEmpty else { continue }
            do throws(Failure) {
                guard let command = TutorCommand.all.first(where: { $0.name == (typed == "exit" ? "quit" : typed) })
                else {
                    throw .input(Spelling.unknown("command", typed, among: names))
                }
                try command.perform(self)
            } catch {
                Console.errors.say(error.description, .failure)
            }
        }
    }

    package func hint() throws(Failure) {
        let step: Step = workspace.step
        guard !step.hints.isEmpty else { return console.say("This step has no hints. `solution` shows the answer.") }
        let number: Int = max(0, min(workspace.progress.hints[step.id] ?? 0, step.hints.count - 1)) + 1
        console.show(
            [StyledText("Hint \(number) of \(step.hints.count)", .accent)]
                + Markdown.render(step.hints[number - 1], width: console.width))
        try workspace.update { $0.hints[step.id] = number }
    }

    package func showSolution() throws(Failure) {
        let code: LessonCode = try LessonCode(layers: [workspace.step.solution])
        guard !code.isEmpty else { return console.say("This copy of the lesson has no solution for this step.") }
        for (name, text) in code.sorted(by: { $0.key < $1.key }) {
            console.show([StyledText(name, .bold)] + text.lines.map { StyledText($0, .code) })
        }
        console.say("`solution apply` writes this into your files, and `undo` takes that back.", .dim)
    }

    package func applySolution() throws(Failure) {
        report(try workspace.overwrite(with: workspace.lesson.solutionCode(ofStep: workspace.stepIndex)))
    }

    package func reset() throws(Failure) {
        report(try workspace.overwrite(with: workspace.lesson.startingCode(ofStep: workspace.stepIndex)))
    }

    package func undo() throws(Failure) {
        let names: [String] = try workspace.undo()
        console.say(names.isEmpty ? "There is nothing to undo." : "Restored \(names.joined(separator: " and ")).")
    }

    func showStep() throws(Failure) {
        let heading: String =
            "Step \(workspace.stepIndex + 1) of \(workspace.lesson.steps.count): \(workspace.step.title)"
        console.show(
            [""] + StyledText(heading, .accent).wrapped(to: console.width) + [""]
                + Markdown.render(try workspace.step.text(), width: console.width) + [""])
        console.say(
            "Type `check` when you have saved, `hint` for help with the step, or `help` for all commands.", .dim)
    }

    @discardableResult
    func check() throws(Failure) -> Bool {
        let project: Project = try workspace.project()
        let verdict: Verdict = try Checker().check(project, lesson: workspace.lesson, step: workspace.stepIndex)
        console.show(VerdictText(project: project, width: console.width).lines(for: verdict))
        guard verdict.outcome == .passed else { return false }
        try workspace.recordPass(of: workspace.step)
        console.show([""] + Markdown.render(try workspace.step.passedText(), width: console.width) + [""])
        return true
    }

    func checkAndAdvise() throws(Failure) {
        if try check() { console.say(isOnLastStep ? "Type `next` to finish." : "Type `next` to go on.", .dim) }
    }

    func next() throws(Failure) {
        if !workspace.hasPassed(workspace.step), try !check() {
            return console.say("This step has not passed yet. Try `hint`, or `skip` to go on anyway.", .dim)
        }
        guard isOnLastStep else { return try move(by: 1) }
        console.show(["", StyledText("Lesson complete: \(workspace.lesson.title)", .success), ""])
        console.show(Markdown.render(try workspace.lesson.closingText() ?? "", width: console.width))
    }

    func move(by offset: Int) throws(Failure) {
        guard workspace.lesson.steps.indices.contains(workspace.stepIndex + offset) else {
            return console.say("This is the \(offset < 0 ? "first" : "last") step.")
        }
        try workspace.go(to: workspace.stepIndex + offset)
        try showStep()
    }

    func listSteps() {
        for (index, step) in workspace.lesson.steps.enumerated() {
            let isCurrent: Bool = index == workspace.stepIndex
            let mark: StyledText =
                StyledText(isCurrent ? "> " : "  ", .accent)
                + StyledText(workspace.hasPassed(step) ? "✓" : " ", .success)
            console.show(
                mark + StyledText(" \(index < 9 ? " " : "")\(index + 1). \(step.title)", isCurrent ? .bold : .plain)
                    + StyledText("  \(step.id)", .dim))
        }
    }

    func showHelp() {
        for command in TutorCommand.all {
            let name: String = "  " + command.name + String(repeating: " ", count: 16 - command.name.count)
            console.show(StyledText(command.summary, .plain).wrapped(to: console.width, first: StyledText(name, .bold)))
        }
    }

    func usePhone() throws(Failure) {
        _ = try PhonePrompt.open(workspace.project(), root: nil, step: workspace.step, checker: Checker())
    }

    private var isOnLastStep: Bool { workspace.stepIndex == workspace.lesson.steps.count - 1 }

    private func report(_ changed: [String]) {
        console.say(
            changed.isEmpty
                ? "Your files are like that already."
                : "Wrote \(changed.joined(separator: " and ")). `undo` brings back what you had.")
    }
}
