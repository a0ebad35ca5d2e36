import CEditLine
import Foundation

/// Reads lines with libedit's editing, history and Tab. Off a terminal it reads plain lines.
package enum LineEditor {
    private static let historyLength: Int32 = 500

    // libedit's callbacks carry no context. There is one terminal, and one thread reads it.
    nonisolated(unsafe) private static var completions: [String] = []
    nonisolated(unsafe) private static var matches: ArraySlice<String> = []
    nonisolated(unsafe) private static var historyFile: String?
    private static let isInteractive: Bool = setUp()

    package static func useHistory(at path: String) {
        guard isInteractive else { return }
        historyFile = path
        read_history(path)
    }

    /// Nil at the end of input. Tab offers those of `completions` that start like the line so far.
    package static func read(prompt: String, completions: [String]) -> String? {
        guard isInteractive else { return readLine() }
        Self.completions = completions
        guard let line = readline(prompt) else {
            Console.output.write("\n")
            return nil
        }
        defer { free(line) }
        if line.pointee != 0 {
            add_history(line)
            if let historyFile { write_history(historyFile) }
        }
        return String(cString: line)
    }

    private static func setUp() -> Bool {
        guard isatty(STDIN_FILENO) == 1 else { return false }
        // libedit drops every character that the locale does not have.
        if setlocale(LC_CTYPE, "").map({ String(cString: $0) }).map({ $0 == "C" || $0 == "POSIX" }) ?? true {
            setlocale(LC_CTYPE, "C.UTF-8")
        }
        editline_set_completer { word, start, _ in LineEditor.complete(word, from: Int(start)) }
        using_history()
        stifle_history(historyLength)
        return true
    }

    private static func complete(_ word: UnsafePointer<CChar>?, from start: Int) -> UnsafeMutablePointer<
        UnsafeMutablePointer<CChar>?
    >? {
        let before: String = String(String(cString: editline_buffer()).prefix(start))
        let typed: String = before + (word.map { String(cString: $0) } ?? "")
        matches = completions.filter { $0.hasPrefix(typed) }.map { String($0.dropFirst(before.count)) }[...]
        editline_skip_file_names()
        return rl_completion_matches(word) { _, _ in LineEditor.matches.popFirst().flatMap { strdup($0) } }
    }
}
