import Foundation
import Support

/// The reference to every command, for `man` and for the docs.
enum Manual {
    private static let exitCodes: [(term: String, meaning: String)] = [
        ("0", "Passed, or done. For grade: every submission has a result, whatever its mark"),
        ("1", "A check failed, or the code does not compile, crashed or ran past a limit"),
        ("2", "Wrong usage or unreadable input"),
        ("3", "No verdict: API that the simulator lacks, or a fault of learn or the toolchain"),
    ]
    private static let variables: [(term: String, meaning: String)] = [
        ("XDG_CACHE_HOME", "Builds are cached in its folder learn, by default ~/.cache/learn, which is safe to delete"),
        ("NO_COLOR", "Turns colour off"),
    ]

    static var roff: String {
        let head: [String] = [
            ".TH LEARN 1 \"\" \"learn \(Installation.version)\" \"User Commands\"", ".nh", ".ad l",
            ".SH NAME", "learn \\- \(Help.purpose)",
            ".SH SYNOPSIS", ".B learn", ".I COMMAND", ".RI [ OPTIONS ]",
            ".SH DESCRIPTION",
            "learn compiles Swift files, unedited, against simulated SwiftUI and UIKit, uses the app on a",
            "simulated phone, and explains what went wrong.",
            "LESSON is the id of a built\\-in lesson, or the path of a lesson's folder.",
            ".SH COMMANDS",
        ]
        let commands: [String] = CommandSpec.all.flatMap { command in
            [
                ".SS \"\(escaped(command.name))\"", "\\fB\(escaped(command.usage))\\fR", ".PP",
                escaped(command.summary) + ".",
            ]
                + list(command.options.map { ($0.usage, $0.summary) })
                + (command.examples.isEmpty ? [] : [".PP", "Examples:"]) + list(command.examples.map { ($0, $1) })
        }
        let foot: [String] = [".SH ENVIRONMENT"] + list(variables) + [".SH \"EXIT STATUS\""] + list(exitCodes)
        return (head + commands + foot).joined(separator: "\n") + "\n"
    }

    static var markdown: String {
        CommandSpec.all.map { command in
            let rows: [String] = command.options.map {
                "| "
                    + ["`\($0.usage)`", $0.summary].map { $0.replacingOccurrences(of: "|", with: "\\|") }.joined(
                        separator: " | ") + " |\n"
            }
            return "### \(command.name)\n\n`\(command.usage)`\n\n\(command.summary).\n"
                + (rows.isEmpty ? "" : "\n| Option | Means |\n|---|---|\n" + rows.joined())
        }.joined(separator: "\n")
    }

    private static func list(_ rows: [(term: String, meaning: String)]) -> [String] {
        rows.flatMap { [".TP", "\\fB\(escaped($0))\\fR", escaped($1)] }
    }

    /// Left alone, roff turns hyphens and quotes into look-alikes that no shell accepts, and obeys a leading dot.
    private static func escaped(_ text: String) -> String {
        let escapes: [Character: String] = [
            "\\": "\\e", "-": "\\-", "'": "\\(aq", "`": "\\(ga", "\"": "\\(dq", "~": "\\(ti",
        ]
        return (text.hasPrefix(".") ? "\\&" : "") + text.map { escapes[$0] ?? String($0) }.joined()
    }
}
