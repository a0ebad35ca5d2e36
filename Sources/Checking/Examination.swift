import Compiler
import Curriculum
import Device
import Project
import Script
import Support

/// Runs checks on one project. No build is made twice, and no check runs twice.
final class Examination {
    private struct Key: Hashable {
        let id: String
        let target: Target

        init(_ check: Check) { (id, target) = (check.id, check.target) }
    }

    /// Scripts share their devices, so a rubric seldom needs more.
    private static let maximumSpareDevices: Int = 4

    let project: Project
    let checker: Checker
    /// Whether the code is a step of a lesson under way, and not a finished app.
    let isStep: Bool
    private let root: String?
    private let devices: DeviceSupply
    private lazy var seed: UInt64 = project.digest.seed
    private var builds: [Target: Build] = [:]
    private var apps: [FilePath: RunnableApp] = [:]
    private var known: [Key: CheckResult] = [:]
    private var wantedDevices: Int = 0

    init(_ project: Project, root: String? = nil, isStep: Bool = false, checker: Checker) {
        self.isStep = isStep
        self.project = project
        self.root = root
        self.checker = checker
        devices = checker.makeDeviceSupply()
    }

    deinit {
        for app in apps.values { app.tree.rest() }
        devices.discardSpares()
    }

    /// Checks whose needs are met run side by side.
    func results(of checks: [Check]) throws(Failure) -> [CheckResult] {
        var results: [String: CheckResult] = [:]
        let listed: Set<String> = Set(checks.map(\.id))
        let scripts: Int = checks.count { $0.isScript && known[Key($0)] == nil }
        wantedDevices = checker.jobs > 1 ? min(scripts, Self.maximumSpareDevices) : 0
        while results.count < checks.count {
            let ready: [Check] = checks.filter { check in
                results[check.id] == nil && check.needs.allSatisfy { results[$0] != nil || !listed.contains($0) }
            }
            let runnable: [Check] = ready.filter { $0.needs.compactMap { results[$0] }.allPassed }
            let waiting: [Check] = checks.filter { check in
                results[check.id] == nil && !ready.contains { $0.id == check.id }
            }
            try evaluate(runnable + headStart(among: waiting, beside: runnable, after: Array(results.values)))
            for check in ready { results[check.id] = CheckResult(check, .skipped) }
            for check in runnable { results[check.id] = known[Key(check)] }
        }
        return checks.compactMap { results[$0.id] }
    }

    /// Gives up as cheaply as it can: on what is known, then on declarations, and only then on builds and scripts.
    func passes(_ checks: [Check]) throws(Failure) -> Bool {
        guard checks.compactMap({ known[Key($0)] }).allPassed else { return false }
        let isDeclaration: (Check) -> Bool = { if case .declaration = $0.test { true } else { false } }
        for check in checks.filter(isDeclaration) + checks.filter({ !isDeclaration($0) }) {
            try evaluate([check])
            guard known[Key(check)]?.outcome == .passed else { return false }
        }
        return true
    }

    func build(for target: Target) throws(Failure) -> Build {
        if let build = builds[target] { return build }
        let view: LessonView? = target.host ?? target.probe
        let lessonFile: ParsedFile? = try view.map { view throws(Failure) in
            try ParsedFile(SourceFile(path: "\(view.name).swift", text: view.source))
        }
        var files: [ParsedFile] = project.files
        if let names = target.files {
            files = files.filter { names.contains($0.source.name) }
        } else if target.host != nil, let lessonFile {
            files = project.files(reachedFrom: lessonFile.mentionedNames)
        }
        let entry: EntryPoint? = (target.host?.name ?? root).map(EntryPoint.view) ?? Project(files: files).entryPoint
        var request: BuildRequest = BuildRequest(
            files: files, entry: entry, lessonFile: lessonFile, probe: target.probe?.name)
        (request.settings, request.resources) = (project.settings, project.resources)
        let build: Build = try buildSettingAsideUnusedFiles(request)
        builds[target] = build
        return build
    }

    func app(from build: Build) -> RunnableApp? {
        guard let library = build.library, build.entry != nil else { return nil }
        let app: RunnableApp =
            apps[library] ?? RunnableApp(tree: ActionTree(library: library, seed: seed, devices: devices), seed: seed)
        apps[library] = app
        return app
    }

    func compile(_ request: BuildRequest) throws(Failure) -> Build {
        try checker.compiler.build(request, isHurried: checker.jobs > 1, meanwhile: startDevices)
    }

    private func startDevices() {
        if wantedDevices > 0 { devices.prestart(exchange(&wantedDevices, with: 0)) }
    }

    /// Scripts that may turn out not to be needed, for cores that would otherwise idle. They cost no further build.
    private func headStart(among waiting: [Check], beside runnable: [Check], after done: [CheckResult]) -> [Check] {
        let running: [Check] = runnable.filter { $0.isScript && known[Key($0)] == nil }
        let possible: [Check] = waiting.filter { check in
            check.isScript && known[Key(check)] == nil && running.contains { $0.target == check.target }
        }
        // An app that has passed all so far will probably need every one.
        let isPromising: Bool = checker.jobs > 1 && done.allPassed && done.contains { $0.run != nil }
        return isPromising ? possible : Array(possible.prefix(max(checker.jobs - running.count, 0)))
    }

    private func evaluate(_ checks: [Check]) throws(Failure) {
        var plays: [(check: Check, script: Script, app: RunnableApp)] = []
        for check in checks where known[Key(check)] == nil {
            switch check.test {
            case .declaration(let queries):
                let isFound: Bool = queries.contains(where: project.declares)
                known[Key(check)] = CheckResult(
                    check, failing: isFound ? nil : Mismatch(expected: queries.summary, actual: "none is declared"))
            case .errors(let patterns, let mayBuild):
                let build: Build = try build(for: check.target)
                known[Key(check)] = CheckResult(
                    check, failing: build.mismatch(withErrors: patterns, mayBuild: mayBuild), build: build)
            case .script(let script):
                let build: Build = try build(for: check.target)
                if let app = app(from: build) {
                    plays.append((check, script, app))
                } else {
                    known[Key(check)] = CheckResult(check, failing: build.whyItDoesNotRun, build: build)
                }
            }
        }
        if !plays.isEmpty { startDevices() }
        let runs: [Result<Run, Failure>] = Parallel.map(plays, jobs: checker.jobs) { play in
            Result { () throws(Failure) in try Player.play(play.script, on: play.app) }
        }
        for (play, run) in zip(plays, runs) {
            known[Key(play.check)] = CheckResult(play.check, run: try run.get(), build: builds[play.check.target])
            known[Key(play.check)]?.app = play.app
        }
    }
}

extension Check {
    fileprivate var isScript: Bool {
        if case .script = test { true } else { false }
    }
}
