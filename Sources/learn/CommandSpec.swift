import Support

/// One command: how it is spelled, what it takes, and what it does. Parsing, help, the manual and completion all come
/// from here.
struct CommandSpec: Sendable {
    struct Option: Sendable {
        let name: String
        /// The value's placeholder; nil for a flag.
        var value: String?
        var isRequired: Bool = false
        let summary: String

        var usage: String { "--\(name)" + (value.map { " \($0)" } ?? "") }
    }

    static let all: [CommandSpec] = forLearners + Marking.commands + Teaching.commands + Upkeep.commands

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

    /// The commands that start with this word, such as `lesson`.
    static func family(_ word: String?) -> [CommandSpec] { all.filter { $0.words.first == word } }

    static func find(_ arguments: [String]) throws(Failure) -> CommandSpec {
        if let command = all.first(where: { arguments.starts(with: $0.words) }) { return command }
        let family: [CommandSpec] = family(arguments.first)
        if arguments.count == 1, !family.isEmpty {
            throw .input("`\(arguments[0])` needs one of: \(family.compactMap(\.words.last).joined(separator: ", ")).")
        }
        let typed: String = arguments.prefix(family.isEmpty ? 1 : 2).joined(separator: " ")
        throw .input(Spelling.unknown("command", typed, among: (family.isEmpty ? all : family).map(\.name)))
    }
}
