import DeviceProtocol
import Support

/// Lines that use the phone and say what it should show.
package struct Script: Sendable, Hashable {
    private static let maximumLines: Int = 10_000

    package let commands: [Command]

    package init(commands: [Command]) { self.commands = commands }

    /// `firstLine` is where the text starts in `file`, for the sake of error messages.
    package init(parsing text: String, file: String, firstLine: Int = 1) throws(Failure) {
        var commands: [Command] = []
        var hasStarted: Bool = false
        for (offset, line) in text.lines.enumerated() {
            do throws(Failure) {
                guard let command = try Command(parsing: line) else { continue }
                if case .given = command {
                    guard !hasStarted else { throw .input("`given` has to come before every other line.") }
                } else {
                    hasStarted = true
                }
                guard commands.count < Self.maximumLines else {
                    throw .input("A script may have \(Self.maximumLines) lines at most.")
                }
                commands.append(command)
            } catch {
                throw .at(file, line: firstLine + offset, error.description)
            }
        }
        self.commands = commands
    }

    package var text: String { commands.map(\.description).joined(separator: "\n") }
}
