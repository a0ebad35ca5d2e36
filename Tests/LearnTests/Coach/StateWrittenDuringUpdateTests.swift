import Testing

struct StateWrittenDuringUpdateTests {
    static let mistakes = [
        Attempt(
            "in make", .picker.judged(by: "open picker", "expect no warning"),
            ["return library": "📍photo = UIImage()\nreturn library"]),
        Attempt(
            "in update, through a helper", .field.judged(by: "", "expect no warning"),
            ["box.text = text": "reset()\n}\nfunc reset() {\n📍text = \"reset\""]),
        Attempt(
            "a model, in body",
            .view(
                "let _ = counter.note()", members: "@StateObject var counter = Counter()",
                types:
                    "class Counter: ObservableObject {\n@Published var isSeen = false\nfunc note() { if !isSeen {\n📍isSeen = true } }\n}",
                expect: "expect no warning")),
    ]

    static let correct = [
        Attempt(
            "put off until after the update", .picker,
            ["return library": "DispatchQueue.main.async { if photo == nil { photo = UIImage() } }\nreturn library"])
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("state-written-during-update")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
