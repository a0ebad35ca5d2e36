import Checking
import Testing

struct PastedTextTests {
    static let mistakes = [
        Attempt("curly quotes", .view("Text(👉“Hello”)")),
        Attempt("only the closing quote", .view("Text(\"Hello👉”)")),
        Attempt("a fence", .picker, ["import SwiftUI\nstruct Chooser": "👉```swift\nimport SwiftUI\nstruct Chooser"]),
        Attempt("a fence at the end", .picker, ["} // pick\n}": "}\n}\n👉```"]),
        Attempt("a no-break space", .view("Text(name)", members: "let👉\u{A0}name = \"a\""), isWarning: true),
        Attempt("a space of no width", .view("Text👉\u{200B}(\"a\")")),
        Attempt("a dash", .view("Text(\"a – b\").offset(x: 👉–8)")),
        Attempt("an HTML entity", .view("Text(\"a\")", members: "func count() -👉&gt; Int { 1 }")),
    ]

    static let correct = [
        Attempt("in strings and comments", .view("Text(\"“a” – b…\u{A0}\") // “c”\n/*\n```\n*/"))
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws { try attempt.expectFinding("pasted-text") }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

    @Test func proseOnALineWithAnotherErrorIsNotBlamed() throws {
        let verdict = try Attempt("", .view("Txt(\"“a” – b\") // it’s")).verdict()
        #expect(verdict.outcome == .doesNotCompile && verdict.findingIDs == [])
    }
}
