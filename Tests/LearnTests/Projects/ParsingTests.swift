import Project
import Support
import Testing

/// Each bracket seems to be closed, but only in a comment.
let tangledCode = "let a = " + String(repeating: "[ /* ] */ ", count: 60)

struct ParsingTests {
    @Test(arguments: [
        tangledCode, String(repeating: "if ", count: 5_000), "let a = " + String(repeating: "try ", count: 3_900),
        "let a: " + String(repeating: "A<", count: 100_000),
    ])
    func codeThatWouldStopTheParserIsRefused(text: String) throws {
        let failure = #expect(throws: Failure.self) { try ParsedFile(SourceFile(path: "A.swift", text: text)) }
        #expect(failure?.description.hasPrefix("A.swift nests its code") == true)
        #expect(try ParsedFile(SourceFile(path: "B.swift", text: "struct B {")).declarations.map(\.name) == ["B"])
    }
}
