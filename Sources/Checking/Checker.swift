import Compiler
import Curriculum
import Device
import DeviceProtocol
import Project
import Sandbox
import Script
import Support

/// The one path from sources to a verdict, for the tutor, `check`, `run`, `grade` and `verify` alike.
package struct Checker: Sendable {
    private let toolchain: Toolchain
    /// How many of one app's checks run at a time. It changes no verdict.
    package var jobs: Int = Parallel.cores
    let compiler: AppCompiler
    private let device: FilePath
    private let cache: CacheFolder

    package init(installation: Installation = .current, cache: CacheFolder? = nil) throws(Failure) {
        ConfinedCommand.prepare()
        toolchain = try Toolchain.find()
        self.cache = if let cache { cache } else { try CacheFolder.standard() }
        compiler = try AppCompiler(
            toolchain: toolchain, frameworks: installation.require(\.frameworks), cache: self.cache)
        device = try installation.require(\.device)
    }

    package func swiftVersion() throws(Failure) -> String { try compiler.swiftVersion() }

    /// Starts the next check's compiler, for a prompt that is waiting for a save.
    package func standBy() { compiler.standBy() }

    func makeDeviceSupply() -> DeviceSupply {
        DeviceSupply(executable: device, runtimeLibraries: toolchain.runtimeLibraries, cache: cache)
    }

    /// Checks one step, or the rubric where `step` is nil. A step also passes when a later one does.
    package func check(_ project: Project, lesson: Lesson, step index: Int?) -> Verdict {
        let step: Step? = index.map { lesson.steps[$0] }
        let checks: [Check] = step?.checks ?? lesson.rubric.checks
        return conclude(lesson: lesson.id, step: step?.id, checks: checks) { verdict throws(Failure) in
            let examination: Examination = Examination(project, isStep: step != nil, checker: self)
            verdict.checks = try examination.results(of: checks)
            for later in index.map({ lesson.steps.dropFirst($0 + 1) }) ?? [] where !verdict.checks.allPassed {
                guard try examination.passes(later.checks) else { continue }
                verdict.checks = try examination.results(of: later.checks)
                verdict.passedBy = later.id
            }
            let expected: [String] =
                lesson.steps.first { $0.id == verdict.passedBy ?? step?.id }?.expectedFindings ?? []
            examination.assess(&verdict, expectedFindings: expected)
            if step == nil, verdict.outcome == .doesNotCompile, let fallback = lesson.rubric.fallback {
                try examination.apply(fallback, of: checks, to: &verdict)
            }
        }
    }

    /// Plays a script as the only check.
    package func run(_ project: Project, root: String?, script: Script) -> Verdict {
        let check: Check = Check(id: "script", title: "The script holds", test: .script(script))
        return conclude(lesson: nil, step: nil, checks: [check]) { verdict throws(Failure) in
            let examination: Examination = Examination(project, root: root, checker: self)
            verdict.checks = try examination.results(of: [check])
            examination.assess(&verdict, expectedFindings: [])
        }
    }

    /// What the app holds at the end of a check. Only a failed check keeps that, so this plays it again.
    package func inspect(_ check: CheckResult) throws(Failure) -> Inspection? {
        guard let run = check.run, let app = check.app else { return nil }
        let player: Player = Player(app)
        defer { app.tree.rest() }
        for line in run.lines { _ = try player.play(line) }
        try player.launchIfNeeded()
        return player.inspect(withThumbnails: true)
    }

    private func conclude(
        lesson: String?, step: String?, checks: [Check], _ work: (inout Verdict) throws(Failure) -> Void
    ) -> Verdict {
        let blank: Verdict = Verdict(lesson: lesson, step: step, outcome: .error, maxScore: checks.maxScore)
        var verdict: Verdict = blank
        do {
            try work(&verdict)
            try Interruption.check()
        } catch {
            verdict = blank
            verdict.reason = error.description
        }
        return verdict
    }
}

extension [CheckResult] {
    var allPassed: Bool { allSatisfy { $0.outcome == .passed } }
}
