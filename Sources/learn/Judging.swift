import Checking
import Curriculum
import Foundation
import Presentation
import Project
import Script
import Support
import Terminal
import Tutor

/// The commands that end in one verdict.
enum Judging {
    static func check(_ arguments: Arguments) throws(Failure) -> Int32 {
        let checker: Result<Checker, Failure> = Result { () throws(Failure) in try Checker() }
        let (project, (lesson, opened)): (Project, (Lesson, Workspace?)) = try Parallel.both(
            { () throws(Failure) in try Project(at: arguments.path) },
            { () throws(Failure) in try findLesson(arguments) })
        var workspace: Workspace? = opened
        let index: Int? = try arguments["step"].map(lesson.index) ?? workspace?.stepIndex
        let step: Step? = index.map { lesson.steps[$0] }
        let maxScore: Double = (step?.checks ?? lesson.rubric.checks).maxScore
        let verdict: Verdict = verdict(of: checker, lesson: lesson.id, step: step?.id, maxScore: maxScore) {
            $0.check(project, lesson: lesson, step: index)
        }
        let code: Int32 = try report(verdict, on: project, arguments)
        if verdict.outcome == .passed, let step { try workspace?.recordPass(of: step) }
        return code
    }

    static func run(_ arguments: Arguments) throws(Failure) -> Int32 {
        let project: Project = try Project(at: arguments.path)
        let root: String? = arguments["root"]
        if let root, !project.viewNames.contains(root) {
            throw .input(Spelling.unknown("view", root, among: project.viewNames))
        }
        guard let name = arguments["script"] else {
            guard !arguments.has("json") else {
                throw .input("--json needs --script, since a prompt has no one result.")
            }
            return try PhonePrompt.open(project, root: root, checker: Checker())?.exitCode ?? 0
        }
        let file: FilePath = FilePath(name == "-" ? "standard input" : name)
        let text: String = try file.decode(name == "-" ? file.readData(from: STDIN_FILENO) : file.readData())
        let checker: Result<Checker, Failure> = Result { () throws(Failure) in try Checker() }
        let script: Script = try Script(parsing: text, file: file.string)
        let verdict: Verdict = verdict(of: checker, lesson: nil, step: nil, maxScore: 1) {
            $0.run(project, root: root, script: script)
        }
        if !arguments.has("json"), let run = verdict.checks.first?.run {
            let console: [StyledText] = VerdictText(project: project, width: Console.output.width).console(
                output: run.output, events: run.events)
            Console.output.show(console + (run.screen.map(PhoneText.lines) ?? []))
        }
        return try report(verdict, on: project, arguments)
    }

    /// With --lesson, a folder is just code: what a student's own workspace says must not steer the check.
    private static func findLesson(_ arguments: Arguments) throws(Failure) -> (Lesson, Workspace?) {
        if let name = arguments["lesson"] { return (try Catalogue().lesson(name), nil) }
        guard let workspace = try Workspace.open(arguments.path, catalogue: Catalogue()) else {
            throw .input(
                "\(arguments.path.resolved ?? arguments.path) is not a workspace, so name a lesson with --lesson. "
                    + "`learn list` shows them.")
        }
        return (workspace.lesson, workspace)
    }

    /// With --json there is one object whatever happens, so a missing toolchain becomes a verdict too.
    private static func verdict(
        of checker: Result<Checker, Failure>, lesson: String?, step: String?, maxScore: Double,
        _ work: (Checker) -> Verdict
    ) -> Verdict {
        switch checker {
        case .success(let checker): work(checker)
        case .failure(let failure):
            Verdict(lesson: lesson, step: step, outcome: .error, maxScore: maxScore, reason: failure.description)
        }
    }

    private static func report(_ verdict: Verdict, on project: Project, _ arguments: Arguments) throws(Failure) -> Int32
    {
        if arguments.has("json") { Console.output.write(try VerdictJSON(verdict).json()) }
        if verdict.outcome == .error { throw .fault(verdict.reason ?? "") }
        if !arguments.has("json") {
            Console.output.show(VerdictText(project: project, width: Console.output.width).lines(for: verdict))
        }
        return verdict.exitCode
    }
}
