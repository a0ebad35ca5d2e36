import Foundation
import Project
import Support
import Terminal

@main
enum Learn {
    static func main() {
        // On a thread whose stack is large enough for any syntax tree that is let in.
        let arguments: [String] = Array(CommandLine.arguments.dropFirst())
        exit(Parallel.map([arguments], jobs: 1, run).first ?? 3)
    }

    private static func run(_ arguments: [String]) -> Int32 {
        if ProcessInfo.processInfo.environment[ParseTrial.variable] != nil { return ParseTrial.serve() }
        do {
            if arguments.first == "--version" {
                Console.output.write("learn \(Installation.version)\n")
                return 0
            }
            guard let first = arguments.first, !["--help", "-h", "help"].contains(first) else {
                Console.output.write(
                    try arguments.count > 1 ? CommandSpec.find(Array(arguments.dropFirst())).help : CommandSpec.overview
                )
                return 0
            }
            let command: CommandSpec = try CommandSpec.find(arguments)
            guard !arguments.contains("--help") && !arguments.contains("-h") else {
                Console.output.write(command.help)
                return 0
            }
            return try command.run(Arguments(arguments.dropFirst(command.words.count), for: command))
        } catch {
            Console.errors.show(StyledText("learn: ", .failure) + "\(error)")
            if case .input = error { return 2 }
            return 3
        }
    }
}
