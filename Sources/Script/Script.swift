import DeviceProtocol
import Support

/// Lines that use the phone and say what it should show.
package struct Script: Sendable, Hashable {
    private static let maximumLines: Int = 10_000

    package let commands: [Command]

    /// Where each command stands in its file.
    package let lineNumbers: [Int]

    package init(commands: [Command]) { (self.commands, lineNumbers) = (commands, commands.indices.map { $0 + 1 }) }

    /// `firstLine` is where the text starts in `file`, for the sake of error messages.
    package init(parsing text: String, file: String, firstLine: Int = 1) throws(Failure) {
        var commands: [Command] = []
        var lineNumbers: [Int] = []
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
                lineNumbers.append(firstLine + offset)
            } catch {
                throw .at(file, line: firstLine + offset, error.description)
            }
        }
        (self.commands, self.lineNumbers) = (commands, lineNumbers)
    }

    package var text: String { commands.map(\.description).joined(separator: "\n") }
}
