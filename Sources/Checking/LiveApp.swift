import Compiler
import Curriculum
import Project
import Script
import Support

/// An app that a person is using, line by line.
package final class LiveApp {
    package enum Start {
        case running(LiveApp)
        /// The verdict says why.
        case notBuilt(Verdict)
    }

    package let project: Project
    package private(set) var player: Player
    private let app: RunnableApp
    private let build: Build
    private let checker: Checker

    private init(project: Project, app: RunnableApp, build: Build, checker: Checker) {
        self.project = project
        self.app = app
        self.build = build
        self.checker = checker
        player = Player(app.afresh)
    }

    /// Starts the first of `targets` that builds. Where none does, the verdict is on the first.
    package static func start(_ project: Project, root: String?, targets: [Target] = [Target()], checker: Checker)
        throws(Failure) -> Start
    {
        let examination: Examination = Examination(project, root: root, checker: checker)
        for target in targets {
            let build: Build = try examination.build(for: target)
            guard let app = examination.app(from: build) else { continue }
            let live: LiveApp = LiveApp(project: project, app: app, build: build, checker: checker)
            try live.player.launchIfNeeded()
            return .running(live)
        }
        return .notBuilt(checker.run(project, root: root, script: Script(commands: [])))
    }

    /// What the coach makes of the run so far.
    package var findings: [Finding] {
        var run: Run = player.run
        if run.hidesPickedPhoto { run.inspection = player.inspect() }
        let result: CheckResult = CheckResult(id: "", title: "", maxPoints: 0, outcome: .passed, run: run, build: build)
        return Coach.findings(
            in: Evidence(project: project, results: [result], isExploring: true, compiler: checker.compiler))
    }

    package func restart() throws(Failure) {
        player = Player(app.afresh)
        try player.launchIfNeeded()
    }
}
