import Testing

struct OverLimitTests {
    static let mistakes = [
        Attempt("recursion", .view("Text(title)", members: "var title: String {\n📍title + \"!\"\n}"), says: "stack"),
        Attempt(
            "a flood of output",
            .view("Text(\"a\").onAppear {\n👉while true { print(String(repeating: \"a\", count: 999)) }\n}"),
            says: "printed"),
        Attempt(
            "an update cycle",
            .view(
                "Text(\"a\").onAppear { count = 1 }\n.onChange(of: count) { 👉count += 1 }",
                members: "@State var count = 0"), says: "never stops updating"),
        Attempt("a deadlock", .view("Text(\"a\").onAppear {\n📍DispatchQueue.main.sync {}\n}"), says: "`sync`"),
    ]

    static let correct = [
        Attempt(
            "a loop and a cycle that end",
            .view(
                "Text(\"\\(count)\").onAppear { while count < 5 { count += 1 } }.onChange(of: count) { if count < 20 { count += 1 } }",
                members: "@State var count = 0", expect: "expect text \"20\""))
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws { try attempt.expectFinding("over-limit") }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
