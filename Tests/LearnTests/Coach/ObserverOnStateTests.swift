import Testing

struct ObserverOnStateTests {
    static let mistakes = [
        Attempt(
            "the photo", .picker,
            [
                "if let chosen { Image(uiImage: chosen) }": "shown",
                "var chosen: UIImage?":
                    "var chosen: UIImage? {\n👉didSet { shown = chosen.map { Image(uiImage: $0) } }\n}\n@State var shown: Image?",
            ]),
        Attempt(
            "a toggle",
            .view(
                "Toggle(\"On\", isOn: $isOn)", members: "@State var isOn = false { 👉willSet { print(\"changed\") } }",
                script: "toggle \"On\"", expect: "expect output \"changed\"")),
    ]

    static let correct = [
        Attempt(
            "assigned by name", .closure,
            [
                "if let chosen { Image(uiImage: chosen) }": "shown",
                "var chosen: UIImage?":
                    "var chosen: UIImage? { didSet { shown = chosen.map { Image(uiImage: $0) } } }\n@State var shown: Image?",
            ])
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("observer-on-state")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
