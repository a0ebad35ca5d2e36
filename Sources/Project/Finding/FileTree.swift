import Foundation
import Support

/// The regular files of a folder or archive, by relative path. Links and devices are left out.
struct FileTree {
    static let maximumEntries: Int = 50_000
    static let maximumDepth: Int = 24
    private static let skippedFolders: Set<Substring> = ["__MACOSX", "DerivedData", "Pods", "Carthage", "node_modules"]
    private static let skippedEndings: [String] = [".xcworkspace", ".playground", ".build", ".app", ".xcarchive"]

    let name: String
    private(set) var paths: [String] = []
    private let load: (String, _ limit: Int) throws(Failure) -> Data

    init(name: String, paths: [String], load: @escaping (String, Int) throws(Failure) -> Data) {
        self.name = name
        self.paths = paths.sorted()
        self.load = load
    }

    init(folder: FilePath) throws(Failure) {
        var found: [String] = []
        var pending: [[String]] = [[]]
        var entries: Int = 0
        while let components = pending.popLast() {
            guard components.count <= Self.maximumDepth else {
                throw .input("\(folder) has folders nested more than \(Self.maximumDepth) deep.")
            }
            let current: FilePath = components.reduce(folder, /)
            for name in try current.list() where !Self.isSkipped(name[...]) {
                entries += 1
                guard entries <= Self.maximumEntries else {
                    throw .input("\(folder) holds more than \(Self.maximumEntries) files.")
                }
                switch (current / name).kindWithoutFollowingLinks {
                case .folder: pending.append(components + [name])
                case .file: found.append((components + [name]).joined(separator: "/"))
                default: continue
                }
            }
        }
        self.init(name: folder.string, paths: found) { path, limit throws(Failure) in
            try (folder / path).readData(limit: limit)
        }
    }

    /// Hidden files, other people's code and build products.
    static func isSkipped(_ name: Substring) -> Bool {
        name.hasPrefix(".") || skippedFolders.contains(name) || skippedEndings.contains(where: name.hasSuffix)
    }

    func data(at path: String, limit: Int) throws(Failure) -> Data { try load(path, limit) }

    func source(at path: String) throws(Failure) -> SourceFile {
        SourceFile(path: path, text: try (FilePath(name) / path).decode(load(path, 1 << 20)))
    }
}

extension String {
    var pathParts: [Substring] { split(separator: "/") }
    var isSwiftPath: Bool { lowercased().hasSuffix(".swift") }

    /// Empty for the root, and otherwise with a slash at the end, so that it is a prefix of what lies inside.
    var enclosingFolder: String { pathParts.dropLast().map { $0 + "/" }.joined() }

    /// The last part, up to its last dot.
    var pathStem: String {
        let name: Substring = pathParts.last ?? ""
        return String(name[..<(name.lastIndex(of: ".") ?? name.endIndex)])
    }
}
