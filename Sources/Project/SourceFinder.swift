import Support

/// Collects an app's Swift files from a folder. Links and devices are never followed.
package struct SourceFinder {
    private static let maximumFiles: Int = 500
    private static let maximumBytes: Int = 4 << 20
    private static let maximumEntries: Int = 50_000
    private static let maximumDepth: Int = 24
    private static let skippedFolders: Set<String> = ["__MACOSX", "DerivedData", "Pods", "Carthage"]
    private static let skippedFolderEndings: [String] = [
        "Tests", ".xcodeproj", ".xcworkspace", ".xcassets", ".playground",
    ]

    private let root: FilePath
    private var files: [SourceFile] = []
    private var entries: Int = 0
    private var bytes: Int = 0

    /// Empty if there is no Swift file. `path` may also be one Swift file.
    package static func sources(in path: FilePath) throws(Failure) -> [SourceFile] {
        switch path.kind {
        case .folder:
            var finder: SourceFinder = SourceFinder(root: path)
            try finder.search([])
            return finder.files
        case .file where path.name.hasSuffix(".swift"): return [SourceFile(path: path.name, text: try path.readText())]
        case nil: throw .input("\(path) does not exist.")
        default: throw .input("\(path) is not a folder. If it is an archive, unpack it first.")
        }
    }

    private mutating func search(_ components: [String]) throws(Failure) {
        guard components.count <= Self.maximumDepth else {
            throw .input("\(root) has folders nested more than \(Self.maximumDepth) deep.")
        }
        let folder: FilePath = components.reduce(root, /)
        for name in try folder.list() where !name.hasPrefix(".") {
            entries += 1
            guard entries <= Self.maximumEntries else {
                throw .input("\(root) holds more than \(Self.maximumEntries) files.")
            }
            switch (folder / name).kindWithoutFollowingLinks {
            case .folder
            where !Self.skippedFolders.contains(name) && !Self.skippedFolderEndings.contains(where: name.hasSuffix):
                try search(components + [name])
            case .file where name.lowercased().hasSuffix(".swift") && name != "Package.swift":
                try add(
                    SourceFile(path: (components + [name]).joined(separator: "/"), text: (folder / name).readText()))
            default: continue
            }
        }
    }

    private mutating func add(_ file: SourceFile) throws(Failure) {
        files.append(file)
        bytes += file.text.utf8.count
        guard files.count <= Self.maximumFiles, bytes <= Self.maximumBytes else {
            throw .input(
                "\(root) holds more than \(Self.maximumFiles) Swift files or \(Self.maximumBytes >> 20) MB of Swift.")
        }
    }
}
