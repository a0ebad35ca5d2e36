import Compiler

enum EditorPlaceholder: Mistake {
    static let id: String = "editor-placeholder"
    static let summary: String = "a placeholder is left in"

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.errors.filter {
            $0.message.hasPrefix("editor placeholder") || $0.message == "cannot find 'code' in scope"
        }.map {
            finding(
                at: $0.place,
                "This is a placeholder, which an editor leaves where your own code should go. It is not Swift.",
                try: "Replace it with your code, or delete it if the body should be empty.")
        }
    }
}

extension EditorPlaceholder {
    static let story: Story = Story(
        reason: """
            When completion writes a method, it leaves a token where your part goes. Xcode draws it as a grey \
            bubble, but in the file it is plain text between `<#` and `#>`. Copied from a tutorial, it often arrives \
            as just the word `code`.
            """,
        wrong: """
            func updateUIView(_ v: UILabel, context: Context) {
                code
            }
            """,
        right: """
            func updateUIView(_ v: UILabel, context: Context) {
            }
            """,
        inXcode: """
            The error is "Editor placeholder in source file". Control-/ jumps to the next one.
            """)
}
