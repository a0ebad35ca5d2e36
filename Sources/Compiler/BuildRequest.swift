import DeviceProtocol
import Project

/// What to compile, and how to start it.
package struct BuildRequest: Sendable {
    /// The learner's files.
    package var files: [ParsedFile]
    /// Nil where the app has nothing to start. It is still compiled, for its diagnostics.
    package var entry: EntryPoint?
    /// A lesson's own file, compiled beside the learner's.
    package var lessonFile: ParsedFile?
    /// A view in the lesson's file that a script may push.
    package var probe: String?
    package var settings: BuildSettings = BuildSettings()
    package var resources: Resources = Resources()

    package init(files: [ParsedFile], entry: EntryPoint?, lessonFile: ParsedFile? = nil, probe: String? = nil) {
        self.files = files
        self.entry = entry
        self.lessonFile = lessonFile
        self.probe = probe
    }

    /// Part of the app's module, so that it reaches internal types.
    func entrySource(assets: AssetSymbols) -> String {
        let launch: String =
            switch entry {
            case .view(let name): "\(name)()._launch()"
            case .app(let name): "\(name)._launch()"
            case .delegates(let app, let scene):
                "UIApplication._launch(delegate: \(app.map { "\($0)()" } ?? "nil"), sceneDelegate: \(scene.map { "\($0)()" } ?? "nil"))"
            case nil: ""
            }
        let declaresTimer: Bool = files.contains {
            $0.declarations.contains { $0.path == ["Timer"] && $0.kind != .extension }
        }
        return """
            import SwiftUI
            \(declaresTimer ? "" : "public typealias Timer = _VirtualTimer")
            \(assets.declarations)
            @_cdecl("\(DeviceConstants.entrySymbol)") @MainActor public func _learnAppMain() {
                \(assets.registration)
                \(probe.map { "\($0)()._registerAsProbe()" } ?? "")
                \(launch)
            }

            """
    }
}

/// The files of one compile, under the names that the compiler sees.
struct CompilationUnit {
    enum Origin {
        case learner(AdaptedSource)
        case lesson
        case entry
    }

    private(set) var files: [(name: String, text: String, origin: Origin)] = []
    let flags: [String]
    /// The learner's and the lesson's.
    let parsedFiles: [ParsedFile]

    init(_ request: BuildRequest) {
        let project: Project = Project(files: request.files)
        let adapter: ObjectiveCAdapter = ObjectiveCAdapter(project)
        flags = request.settings.flags
        parsedFiles = request.files + (request.lessonFile.map { [$0] } ?? [])
        for file in request.files {
            let adapted: AdaptedSource = AdaptedSource(file, adapter: adapter)
            add(file.source.name, adapted.text, .learner(adapted))
        }
        if let file = request.lessonFile {
            add(file.source.name, AdaptedSource(file, adapter: ObjectiveCAdapter(Project(files: [file]))).text, .lesson)
        }
        add("LearnEntry.swift", request.entrySource(assets: AssetSymbols(request.resources, project: project)), .entry)
    }

    func origin(ofFile name: some StringProtocol) -> Origin? { files.first { $0.name == name }?.origin }

    /// Names are made plain and unique: the compiler refuses two of one name, and would read `-x.swift` as a flag.
    private mutating func add(_ name: String, _ text: String, _ origin: Origin) {
        let stem: String = String(
            name.dropLast(".swift".count).prefix(100).map { $0.isASCII && ($0.isLetter || $0.isNumber) ? $0 : "_" })
        var unique: String = "\(stem.isEmpty || stem == "main" ? stem + "_" : stem).swift"
        while self.origin(ofFile: unique) != nil { unique = "\(unique.dropLast(".swift".count))\(files.count).swift" }
        files.append((unique, text, origin))
    }
}
