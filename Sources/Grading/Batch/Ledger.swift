import Foundation
import Support

/// What the last finished run gave each student, and the overrides that it used.
package struct Ledger: Codable, Sendable {
    package struct Entry: Codable, Sendable {
        package let student: Student
        let fileName: String
        package let score: Double?
        /// Nil after a fault.
        let assessment: String?
    }

    /// A copy stands in for the sheet if that goes missing.
    package struct KeptSheet: Codable, Sendable {
        package let path: String
        package let contents: Data
    }

    private struct Header: Decodable {
        let format: Int
    }

    static let currentFormat: Int = 1

    private var format: Int = Ledger.currentFormat
    let lessonHash: String
    package let overrides: KeptSheet?
    package let students: [Entry]

    init(lessonHash: String, overrides: KeptSheet?, students: [Entry]) {
        (self.lessonHash, self.overrides, self.students) = (lessonHash, overrides, students)
    }

    /// Nil if there is none. A damaged one is an error, since going on would lose the overrides without a word.
    package init?(at file: FilePath) throws(Failure) {
        guard file.kind != nil else { return nil }
        let data: Data = try file.readData(limit: 256 << 20)
        if let header = try? JSONDecoder().decode(Header.self, from: data), header.format != Self.currentFormat {
            throw .input("\(file) is in format \(header.format), and this learn reads format \(Self.currentFormat).")
        }
        guard let ledger = try? JSONDecoder().decode(Ledger.self, from: data) else {
            throw .input("\(file) is damaged. Delete it, and give --overrides again if you used them.")
        }
        self = ledger
    }
}
