import Foundation
import Support
import Testing

/// A folder that holds `hw`, as `learn lesson new --assignment` makes it.
struct NewAssignment {
    let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
        try #require(try learn("lesson", "new", "hw", "--assignment").status == 0)
    }

    var path: FilePath { folder.path }

    func learn(_ arguments: String...) throws -> LearnProcess { try LearnProcess(arguments, in: path) }

    func edit(_ file: String, _ old: String, _ new: String) throws {
        let text = try (path / "hw" / file).readText()
        try #require(text.contains(old))
        try folder.add([file: text.replacingOccurrences(of: old, with: new)], under: "hw")
    }

    /// Returns the files of the export, which is left unpacked in `destination`.
    @discardableResult
    func export(_ lesson: String = "hw", for audience: String, into destination: String) throws -> [String: Data] {
        let run = try Shell(
            "learn lesson export \(lesson) --for \(audience) --out export.zip; mkdir -p \(destination); LC_ALL=C.UTF-8 unzip -q export.zip -d \(destination)",
            in: path)
        try #require(run.status == 0, "\(run.output)")
        return try (path / destination).contents()
    }
}
