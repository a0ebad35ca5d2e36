import Support

/// One command: how it is spelled, what it takes, and what it does. Parsing and help both come from here.
struct CommandSpec: Sendable {
    struct Option: Sendable {
        let name: String
        /// The value's placeholder; nil for a flag.
        var value: String?
        var isRequired: Bool = false
        let summary: String

        var usage: String { "--\(name)" + (value.map { " \($0)" } ?? "") }
    }

    static let all: [CommandSpec] = forLearners + Marking.commands + Teaching.commands

    let name: String
    var operand: String?
    var isOperandRequired: Bool = false
    var options: [Option] = []
    let summary: String
    /// Whole command lines, each with what it does.
    var examples: [(line: String, purpose: String)] = []
    /// Returns the exit code.
    let run: @Sendable (Arguments) throws(Failure) -> Int32

    var words: [String] { name.split(separator: " ").map(String.init) }

    var usage: String {
        let operands: [String] = operand.map { [isOperandRequired ? $0 : "[\($0)]"] } ?? []
        return (["learn", name] + operands + options.map { $0.isRequired ? $0.usage : "[\($0.usage)]" }).joined(
            separator: " ")
    }

    var help: String {
        "Usage: \(usage)\n\n\(summary).\n"
            + (options.isEmpty ? "" : "\n" + Self.table(options.map { ($0.usage, $0.summary) }))
    }

    static var overview: String {
        """
        learn teaches how SwiftUI talks to UIKit, and checks your code on a simulated phone.

        Usage: learn COMMAND [OPTIONS]

        \(table(all.map { ($0.name, $0.summary) }))
        `learn COMMAND --help` describes one command. `learn --version` prints the version.

        """
    }

    static func find(_ arguments: [String]) throws(Failure) -> CommandSpec {
        if let command = all.first(where: { arguments.starts(with: $0.words) }) { return command }
        let family: [CommandSpec] = all.filter { $0.words.first == arguments.first }
        let typed: String = arguments.prefix(family.isEmpty ? 1 : 2).joined(separator: " ")
        throw .input(Spelling.unknown("command", typed, among: (family.isEmpty ? all : family).map(\.name)))
    }

    private static func table(_ rows: [(String, String)]) -> String {
        let width: Int = rows.map(\.0.count).max() ?? 0
        return rows.map { "  \($0)\(String(repeating: " ", count: width - $0.count))  \($1)\n" }.joined()
    }
}
