import Checking
import Testing

struct EditorPlaceholderTests {
    static let mistakes = [
        Attempt("a token", .picker, ["context: Context) {}": "context: Context) { 👉<#code#> }"]),
        Attempt("a typed token", .picker, ["$chosen": "👉<#T##Binding<UIImage?>#>"]),
        Attempt("the bare word", .picker, ["owner.dismiss()": "👉code"]),
    ]

    static let correct = [
        Attempt(
            "in a comment, a string and a name",
            .view(
                "Text(\"<#code#>\") // <#code#>\nText(label)", members: "let code = \"a\"\nvar label: String { code }"))
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("editor-placeholder")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

    @Test func anUndeclaredNameInAnExpressionIsNoPlaceholder() throws {
        let verdict = try Attempt("", .view("Text(code)")).verdict()
        #expect(verdict.outcome == .doesNotCompile && verdict.findingIDs == [])
    }
}
