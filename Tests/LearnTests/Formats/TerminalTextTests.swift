import Terminal
import Testing

struct TerminalTextTests {
    @Test func markdownIsWrappedAndCodeIsNot() {
        let text =
            "# Title\n\nSome **bold** words and `code`, wrapped.\n\n1. One item that is long\n2. Two\n\n```\nlet line = \"is never broken\"\n```"
        #expect(
            Markdown.render(text, width: 20).map { $0.rendered(colour: false) } == [
                "Title", "", "Some bold words and", "code, wrapped.", "", "  1. One item that", "     is long",
                "  2. Two", "",
                "    let line = \"is never broken\"",
            ])
    }

    @Test func colourWrapsOnlyWhatIsStyled() {
        #expect((StyledText("a", .bold) + "b\u{9B}").rendered(colour: true) == "\u{1B}[1ma\u{1B}[0mb\\u{9B}")
    }

    @Test func wideLettersCountDouble() {
        #expect(StyledText("a写📷", .plain).width == 5)
    }
}
