import Testing

struct EnvironmentNotInstalledTests {
    static let mistakes = [
        Attempt(
            "in the coordinator", .picker,
            [
                "owner.dismiss()": "mode.wrappedValue.dismiss()",
                "var owner: Chooser": "var owner: Chooser\n👉@Environment(\\.presentationMode) var mode",
            ]),
        Attempt("a newly built view", .picker, ["Listener(owner: self)": "Listener(owner: 👉Chooser(photo: $photo))"]),
        Attempt(
            "built as Self, beside an unused one in the class", .picker,
            [
                "Listener(owner: self)": "Listener(owner: 👉Self(photo: $photo))",
                "var owner: Chooser": "var owner: Chooser\n@Environment(\\.colorScheme) var scheme",
            ]),
    ]

    static let correct = [
        Attempt(
            "handed to the coordinator", .picker,
            [
                "owner.dismiss()": "close?()", "var owner: Chooser": "var owner: Chooser\nvar close: DismissAction?",
                "return library": "context.coordinator.close = dismiss\nreturn library",
            ])
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("environment-not-installed")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
