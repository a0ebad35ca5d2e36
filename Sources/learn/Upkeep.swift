import Curriculum
import Support
import Terminal

/// The commands that concern the install itself.
enum Upkeep {
    static let commands: [CommandSpec] = [
        CommandSpec(
            name: "doctor", summary: "Check the toolchain, libraries, cache and sandbox, and say how to mend each",
            examples: [("learn doctor", "Find out why every check ends without a verdict")], run: doctor),
        CommandSpec(
            name: "completion", operand: shells.joined(separator: "|"), isOperandRequired: true,
            summary: "Print the script that completes learn's commands in a shell",
            examples: [("learn completion bash > learn.bash", "Write a script to source from ~/.bashrc")],
            run: completion),
        CommandSpec(
            name: "manual", options: [.init(name: "markdown", summary: "Print the commands as Markdown instead")],
            summary: "Print the man page",
            examples: [("learn manual > learn.1", "Write a page to read with `man ./learn.1`")], run: manual),
    ]

    private static let shells: [String] = ShellCompletion.shells.map(\.key)

    static func doctor(_ arguments: Arguments) throws(Failure) -> Int32 {
        let console: Console = .output
        let isWell: Bool = Doctor().examine { part, state in
            let (mark, text): (StyledText, String) =
                switch state {
                case .well(let text): (StyledText("✓", .success), text)
                case .weak(let text): (StyledText("!", .warning), text)
                case .broken(let text): (StyledText("✗", .failure), text)
                case .untried: (StyledText("-", .dim), "Not tried, until the above is mended.")
                }
            let name: String = part + String(repeating: " ", count: max(13 - part.count, 1))
            console.show(StyledText(text, .plain).wrapped(to: console.width, first: mark + " \(name)"))
        }
        console.say(isWell ? "learn is ready." : "learn is not ready.", isWell ? .success : .failure)
        return isWell ? 0 : 3
    }

    static func completion(_ arguments: Arguments) throws(Failure) -> Int32 {
        guard let script = ShellCompletion.shells.first(where: { $0.key == arguments.operand })?.value else {
            throw .input(Spelling.unknown("shell", arguments.operand ?? "", among: shells))
        }
        Console.output.write(ShellCompletion(lessons: try Catalogue().lessons())[keyPath: script])
        return 0
    }

    static func manual(_ arguments: Arguments) throws(Failure) -> Int32 {
        Console.output.write(arguments.has("markdown") ? Manual.markdown : Manual.roff)
        return 0
    }
}
