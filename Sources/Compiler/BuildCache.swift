import Foundation
import Support

/// Finished builds, failed ones too, each in a folder named by the hash of all that went into it.
struct BuildCache: Sendable {
    struct Record: Codable {
        let compilerOutput: String
        let exceededLimit: Bool
        /// Nil for a build that failed. Lets a damaged library be noticed and rebuilt.
        let libraryDigest: String?
    }

    static let libraryName: String = "app.so"
    private static let recordName: String = "build.json"
    private static let maximumBuilds: Int = 2_000

    private let folder: FilePath

    init(in cache: CacheFolder) { folder = cache.root / "builds" }

    static func digest(ofLibraryIn folder: FilePath) -> String? {
        (try? (folder / libraryName).readData(limit: 256 << 20)).map { Digest(data: $0).hex }
    }

    func library(for key: Digest) -> FilePath { folder / key.hex / Self.libraryName }

    func record(for key: Digest) -> Record? {
        guard let data = try? (folder / key.hex / Self.recordName).readData(limit: 16 << 20),
            let record = try? JSONDecoder().decode(Record.self, from: data),
            record.libraryDigest == Self.digest(ofLibraryIn: folder / key.hex)
        else { return nil }
        return record
    }

    /// Moves the scratch folder into place in one step. Where another process got there first, its build stands.
    func store(_ record: Record, from scratch: FilePath, for key: Digest) throws(Failure) {
        for name in try scratch.list() where name != Self.libraryName { (scratch / name).remove() }
        try (scratch / Self.recordName).write(record.json(), durably: false)
        try folder.makeFolder()
        // Now and then only, since it lists the whole cache.
        if key.seed % 64 == 0 { evictOldest() }
        guard !scratch.move(to: folder / key.hex), self.record(for: key) == nil else { return }
        (folder / key.hex).remove()
        guard scratch.move(to: folder / key.hex) || self.record(for: key) != nil else {
            throw .fault("Cannot store a build in \(folder).")
        }
    }

    private func evictOldest() {
        let builds: [(age: Int, path: FilePath)] = ((try? folder.list()) ?? []).map { ((folder / $0).age, folder / $0) }
        for build in builds.sorted(by: { $0.age < $1.age }).dropFirst(Self.maximumBuilds) { build.path.remove() }
    }
}
