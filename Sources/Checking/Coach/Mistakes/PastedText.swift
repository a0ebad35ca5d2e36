import Compiler
import Foundation
import Project
import Support

enum PastedText: Mistake {
    static let id: String = "pasted-text"
    static let summary: String = "pasted characters are not Swift"

    private static let strays: [(characters: String, name: String, cure: String)] = [
        ("“”‘’", "curly quotes", "Retype them as straight quotes (\")."),
        (
            "\u{A0}\u{202F}\u{200B}\u{2060}\u{FEFF}", "a no-break or invisible space",
            "Delete the line's spaces and type them again."
        ),
        ("–—−", "a typographic dash", "Retype it as a plain minus sign."),
    ]

    /// The same characters are fine in a string or comment, so only those that the compiler trips on count.
    static func findings(in evidence: Evidence) -> [Finding] {
        guard !evidence.errors.isEmpty else { return [] }
        return evidence.project.files.flatMap { file -> [Finding] in
            let complaints: [SourcePlace] = evidence.failedBuilds.flatMap(\.diagnostics).compactMap(\.place).filter {
                $0.file == file.source.path
            }
            guard !complaints.isEmpty else { return [] }
            let lines: [String] = file.source.text.lines
            if let fence = lines.firstIndex(where: { $0.trimmed.hasPrefix("```") }),
                complaints.contains(where: { $0.line == fence + 1 })
            {
                return [
                    finding(
                        at: SourcePlace(file: file.source.path, line: fence + 1, column: 1),
                        "This is a Markdown code fence, copied along with the code.",
                        try: "Delete the lines that start with ```.")
                ]
            }
            return strays.compactMap { stray in
                complaints.first { place in
                    let line: String = evidence.project.line(at: place) ?? ""
                    let rest: String = String(decoding: line.utf8.dropFirst(place.column - 1), as: UTF8.self)
                    return rest.unicodeScalars.first.map(stray.characters.unicodeScalars.contains) == true
                }.map {
                    finding(
                        at: $0, "This line has \(stray.name), as text from a web page or a word processor often does.",
                        try: stray.cure)
                }
            }
        }
    }
}

extension PastedText {
    static let story: Story = Story(
        reason: """
            Web pages, slides and word processors swap plain characters for handsome ones: curly quotes, long \
            dashes, spaces that do not break. Chat tools wrap code in lines of backticks. They look almost the same, \
            and Swift reads none of them as what they replaced.
            """,
        wrong: """
            Text(“Hello”).offset(x: –8)
            """,
        right: """
            Text("Hello").offset(x: -8)
            """,
        inXcode: """
            Look for "Unicode curly quote found" or "Invalid character in source file". Editor > Invisibles shows \
            odd spaces.
            """)
}
