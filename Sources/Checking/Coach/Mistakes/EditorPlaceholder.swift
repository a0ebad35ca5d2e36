import Compiler

enum EditorPlaceholder: Mistake {
    static let id: String = "editor-placeholder"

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
