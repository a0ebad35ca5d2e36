import Compiler
import Device
import DeviceProtocol
import Project

/// What the coach works from: what the phone and the compiler saw, and the syntax that says where.
final class Evidence {
    let project: Project
    let results: [CheckResult]
    private let compiler: AppCompiler
    private var knownPlaces: [CallStack: [SourcePlace]] = [:]

    init(project: Project, results: [CheckResult], compiler: AppCompiler) {
        self.project = project
        self.results = results
        self.compiler = compiler
    }

    lazy var coordinators: [Declaration] = project.coordinators
    lazy var representables: [Declaration] = project.representables
    lazy var events: [Event] = results.flatMap { $0.run?.events ?? [] }
    lazy var picks: [Pick] = results.flatMap(Pick.all)

    var hasFailed: Bool { !results.allPassed }

    /// The runs in which a line did not hold.
    var failedRuns: [Run] { results.compactMap(\.run).filter { $0.mismatch != nil } }

    /// The builds that kept a check from passing.
    var failedBuilds: [Build] {
        results.filter { $0.outcome != .passed && $0.run == nil }.compactMap(\.build).filter {
            $0.library == nil || $0.entry == nil
        }
    }

    var errors: [Diagnostic] { failedBuilds.flatMap(\.errors).filter { $0.site != .lesson } }

    /// The pickers that were on screen.
    var pickers: [PickerStatus] {
        results.flatMap { $0.run?.turns ?? [] }.compactMap(\.screen?.frontPicker)
    }

    /// The ways in which the app ended against the script's wishes.
    var endings: [(ending: Ending, place: SourcePlace?)] {
        results.compactMap { result in result.run?.unexpectedEnding.map { ($0, place(of: $0.frames, in: result)) } }
    }

    /// The first warning of this kind in each run.
    func warnings(_ kind: WarningKind) -> [(message: String, place: SourcePlace?)] {
        results.compactMap { result in
            for case .warning(kind, let message, let frames) in result.run?.events ?? [] {
                return (message, place(of: frames, in: result))
            }
            return nil
        }
    }

    /// The innermost of the learner's lines in a call stack. A wrapped property's accessors are passed over:
    /// they sit at its declaration, and the line of interest is the one that used it.
    func place(of frames: CallStack, in result: CheckResult) -> SourcePlace? {
        let found: [SourcePlace] = places(of: frames, in: result)
        let wrapped: [SourcePlace] = project.declarations.filter {
            $0.kind == .property && $0.body == nil && !$0.attributes.isEmpty
        }.map(\.place)
        return found.first { place in !wrapped.contains { $0.file == place.file && $0.line == place.line } }
            ?? found.first
    }

    func places(of frames: CallStack, in result: CheckResult) -> [SourcePlace] {
        let found: [SourcePlace] = knownPlaces[frames] ?? result.build.map { compiler.places(of: frames, in: $0) } ?? []
        knownPlaces[frames] = found
        return found
    }

    func declaration(of property: PropertyName) -> Declaration? {
        project.declarations.first {
            $0.kind == .property && $0.name == property.name && $0.owners.last == property.owner
        }
    }

    /// The methods whose names start like this, in representables or their extensions.
    func representableMethods(_ prefix: String, of type: Declaration? = nil) -> [Declaration] {
        (type.map { [$0] } ?? representables).flatMap(project.members).filter {
            $0.kind == .method && $0.name.hasPrefix(prefix)
        }
    }

    /// The declaration that the phone's call reached.
    func method(_ fullName: String, on receiver: String) -> Declaration? {
        let methods: [Declaration] = project.declarations.filter { $0.kind == .method && $0.fullName == fullName }
        return methods.first { $0.owners.last == receiver } ?? methods.first
    }
}
