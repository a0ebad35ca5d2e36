import Support
import SwiftSyntax

/// New text for a range of UTF-8 offsets; nil blanks the range. The text is one line.
struct Replacement {
    let range: Range<Int>
    let text: String?

    init(_ node: some SyntaxProtocol, with text: String?) {
        range = node.positionAfterSkippingLeadingTrivia.utf8Offset..<node.endPositionBeforeTrailingTrivia.utf8Offset
        self.text = text
    }

    init(appending text: String, after node: some SyntaxProtocol) {
        let offset: Int = node.endPositionBeforeTrailingTrivia.utf8Offset
        range = offset..<offset
        self.text = text
    }

    init(inserting text: String, before node: some SyntaxProtocol) {
        let offset: Int = node.positionAfterSkippingLeadingTrivia.utf8Offset
        range = offset..<offset
        self.text = text
    }
}

extension SyntaxProtocol {
    /// Without comments and line breaks.
    var oneLine: String {
        tokens(viewMode: .sourceAccurate).map { token in
            (token.leadingTrivia.isEmpty ? "" : " ") + token.text + (token.trailingTrivia.isEmpty ? "" : " ")
        }.joined().trimmed
    }
}
