import Foundation

/// Standard output or standard error.
package struct Console: Sendable {
    package static let output: Console = Console(descriptor: STDOUT_FILENO)
    package static let errors: Console = Console(descriptor: STDERR_FILENO)

    private static let widestProse: Int = 100

    private let descriptor: Int32
    private let usesColour: Bool

    private init(descriptor: Int32) {
        let environment: [String: String] = ProcessInfo.processInfo.environment
        self.descriptor = descriptor
        usesColour =
            isatty(descriptor) == 1 && environment["NO_COLOR", default: ""].isEmpty && environment["TERM"] != "dumb"
    }

    /// The width to wrap prose to.
    package var width: Int {
        var size: winsize = winsize()
        guard ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return Self.widestProse }
        return min(Int(size.ws_col), Self.widestProse)
    }

    package func show(_ lines: [StyledText]) {
        write(lines.map { $0.rendered(colour: usesColour) + "\n" }.joined())
    }

    package func show(_ line: StyledText) { show([line]) }

    /// A paragraph, wrapped to the window.
    package func say(_ text: String, _ style: StyledText.Style = .plain) {
        show(StyledText(text, style).wrapped(to: width))
    }

    /// For text that is already safe, such as JSON.
    package func write(_ text: String) {
        try? FileHandle(fileDescriptor: descriptor).write(contentsOf: Data(text.utf8))
    }
}
