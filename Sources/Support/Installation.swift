/// The files that come with `learn`, found relative to its executable.
package struct Installation: Sendable {
    package static let version: String = "0.1.0"

    package static let current: Installation = Installation(
        folder: (FilePath("/proc/self/exe").resolved ?? FilePath("learn")).parent)

    private let folder: FilePath

    package init(folder: FilePath) { self.folder = folder }

    package var program: FilePath { folder / "learn" }
    package var device: FilePath { folder / "learn-device" }
    /// Holds the framework modules and nothing else, since apps may import whatever is here.
    package var frameworks: FilePath { folder / "learn-support" / "Frameworks" }
    package var lessons: FilePath { folder / "learn-support" / "Lessons" }

    package func require(_ part: KeyPath<Installation, FilePath>) throws(Failure) -> FilePath {
        guard let path = self[keyPath: part].resolved else {
            throw .fault("\(self[keyPath: part]) is missing. Run `make build` to restore it.")
        }
        return path
    }
}
