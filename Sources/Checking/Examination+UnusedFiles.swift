import Compiler
import Project
import Support

extension Examination {
    /// Builds again without the files that the app never uses, where one of those is what stops it.
    func buildSettingAsideUnusedFiles(_ request: BuildRequest) throws(Failure) -> Build {
        let whole: Build = try compile(request)
        guard whole.library == nil, let entry = request.entry else { return whole }
        let roots: Set<String> = Set(entry.typeNames.flatMap { $0.split(separator: ".").map(String.init) })
        var reduced: BuildRequest = request
        reduced.files = Project(files: request.files).files(
            reachedFrom: roots.union(request.lessonFile?.mentionedNames ?? []))
        let used: Set<String> = Set(reduced.files.map(\.source.path))
        let idle: [Diagnostic] = whole.errors.filter { error in error.place.map { !used.contains($0.file) } ?? false }
        let mayBeSetAside: Bool = Dictionary(grouping: idle, by: \.place?.file).allSatisfy { file, errors in
            // A learner writes a file before using it, and has to hear of its errors.
            let isUnderway: Bool = isStep || project.representables.contains { $0.place.file == file }
            return !isUnderway || errors.contains { UnsupportedAPI.gap(in: $0, project: project) != nil }
        }
        guard !idle.isEmpty, mayBeSetAside else { return whole }
        return try compile(reduced).adding(
            idle.map {
                Diagnostic(
                    severity: .warning, site: $0.site, message: "\($0.message) (left out: the app never uses this file)"
                )
            })
    }
}
