import Foundation
import Support
import Testing

/// A folder with a class in it, and a lesson that needs no compiler unless a test gives it a script.
struct Classroom {
    static let lesson = """
        format: 1
        id: shapes
        title: Shapes
        rubric: [circle, square]
        checks:
          - {id: circle, title: There is a circle, points: 1.5, declares: {kind: struct, name: Circle}}
          - {id: square, title: There is a square, points: 2.5, declares: {kind: struct, name: Square}}

        """
    static let circle = "struct Circle {}\n"
    static let both = "struct Circle {}\nstruct Square {}\n"

    /// Its second check runs the app, and looks for this text.
    static func lesson(expecting text: String) -> String {
        lesson.replacingOccurrences(
            of: "declares: {kind: struct, name: Square}", with: "script: expect text \"\(text)\"")
    }

    let folder: TemporaryFolder

    init(_ files: [String: String] = [:]) throws {
        folder = try TemporaryFolder(["lesson/lesson.yaml": Self.lesson].merging(files) { $1 })
    }

    subscript(path: String) -> FilePath { folder.path / path }

    @discardableResult
    func grade(_ download: String = "class", _ options: String..., cache: FilePath = Fixture.cacheHome) throws
        -> LearnProcess
    {
        try LearnProcess(
            ["grade", download, "--lesson", "./lesson", "--out", "marks", "--allow-unconfined"] + options,
            in: folder.path,
            environment: ["XDG_CACHE_HOME": cache.string])
    }

    func text(_ name: String) throws -> String { try self["marks/\(name)"].readText() }

    /// The rows of `grades.csv`.
    func rows() throws -> [String] { Array(try text("grades.csv").lines.dropFirst().dropLast()) }

    func results() throws -> [[String: Any]] {
        let file = try JSONSerialization.jsonObject(with: self["marks/results.json"].readData()) as? [String: Any]
        return try #require(file?["submissions"] as? [[String: Any]])
    }

    func reason(for student: String) throws -> String {
        try results().first { $0["student"] as? String == student }?["reason"] as? String ?? ""
    }
}

extension SeededRandom {
    mutating func text(from pieces: [String], _ lengths: ClosedRange<Int>) -> String {
        (0..<(choose(from: Array(lengths)) ?? 0)).map { _ in choose(from: pieces) ?? "" }.joined()
    }

    mutating func flip() -> Bool { next() % 2 == 0 }
}
