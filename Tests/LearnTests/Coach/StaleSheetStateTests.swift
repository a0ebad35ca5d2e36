import Testing

struct StaleSheetStateTests {
    static let sheet = SampleApp.view(
        "Button(\"Show\") { choice = \"new\"; isShown = true }.sheet(isPresented: $isShown) {\nText(choice)\n}",
        members: "@State var isShown = false\n@State var choice = \"none\"", script: "tap \"Show\"",
        expect: "expect text \"new\"")

    static let mistakes = [
        Attempt("a text", sheet, ["Text(choice)": "📍Text(choice)"]),
        Attempt(
            "an optional, in a cover", sheet,
            [
                "var choice = \"none\"": "var choice: String?", "Text(choice)": "📍if let choice { Text(choice) }",
                ".sheet": ".fullScreenCover",
            ]),
    ]

    static let correct = [
        Attempt("read in body too", sheet, ["Button(": "Text(choice.uppercased())\nButton("]),
        Attempt("passed as a binding", sheet, ["Text(choice)": "TextField(\"Choice\", text: $choice)"]),
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("stale-sheet-state")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
