import Testing

struct DelegateNotRetainedTests {
    static let mistakes = [
        Attempt(
            "made on the spot", .picker,
            ["library.delegate = context.coordinator": "👉library.delegate = Listener(owner: self)"]),
        Attempt(
            "through a local", .photoPicker,
            ["library.delegate = context.coordinator": "let helper = makeCoordinator()\n👉library.delegate = helper"]),
        Attempt(
            "beside a correct one", .field,
            [
                "box.delegate = context.coordinator": "👉box.delegate = makeCoordinator()",
                "struct Entry":
                    "func wire(_ other: UITextField, _ kept: Helper) { other.delegate = kept }\nstruct Entry",
            ]),
    ]

    static let correct = [
        Attempt(
            "the coordinator under another name", .picker,
            ["library.delegate = context.coordinator": "let kept = context.coordinator\nlibrary.delegate = kept"])
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("delegate-not-retained")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
