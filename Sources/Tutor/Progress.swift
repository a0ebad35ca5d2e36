import Foundation
import Support

/// Where a learner is in a lesson. Steps are named by id, so that it survives a lesson gaining or losing some.
struct Progress: Codable, Equatable {
    static let currentFormat: Int = 1

    var format: Int = Progress.currentFormat
    /// A built-in lesson's id, or the absolute path of a lesson's folder.
    var lesson: String
    var step: String
    var passed: [String] = []
    /// How many hints of each step have been shown.
    var hints: [String: Int] = [:]
}

extension Progress {
    private struct Header: Decodable {
        let format: Int
    }

    /// Nil if the file is missing or damaged.
    static func load(from file: FilePath) throws(Failure) -> Progress? {
        guard file.kind != nil, let data = String(decodingFile: try file.readData()).map({ Data($0.utf8) }),
            let header = try? JSONDecoder().decode(Header.self, from: data)
        else { return nil }
        guard header.format <= currentFormat else {
            throw .input(
                "\(file) is in format \(header.format), from a newer learn. This one reads format \(currentFormat).")
        }
        return try? JSONDecoder().decode(Progress.self, from: data)
    }
}
