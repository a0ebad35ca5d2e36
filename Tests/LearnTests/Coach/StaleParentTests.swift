import Testing

struct StaleParentTests {
    static let mistakes = [
        Attempt(
            "never refreshed", .field, ["context.coordinator.view = self": "", "view.suffix": "view.👉suffix"],
            says: "context.coordinator.view = self"),
        Attempt(
            "an optional copy, read by a helper", .field,
            [
                "context.coordinator.view = self": "",
                "var view: Entry": "let view: Entry?\nvar ending: String { self.view?.👉suffix ?? \"\" }",
                "view.text = \"done\" + view.suffix": "view?.text = \"done\" + ending",
            ], says: "a `var`"),
        Attempt(
            "the value itself, handed over once", .field,
            [
                "Helper(view: self)": "Helper(view: self, ending: suffix)",
                "init(view: Entry) {": "let ending: String\ninit(view: Entry, ending: String) { self.ending = ending;",
                "view.suffix": "👉ending",
            ]),
        Attempt(
            "in a target's action", .field,
            [
                "context.coordinator.view = self": "",
                "box.delegate = context.coordinator":
                    "box.addTarget(context.coordinator, action: #selector(Helper.finish(_:)), for: .editingDidEndOnExit)",
                "func textFieldShouldReturn(_ field: UITextField) -> Bool": "@objc func finish(_ field: UITextField)",
                "return true": "", "view.suffix": "view.👉suffix",
            ]),
    ]

    static let correct = [
        Attempt("refreshed", .field),
        Attempt(
            "refreshed by a method", .field,
            [
                "context.coordinator.view = self": "context.coordinator.follow(self)",
                "var view: Entry": "var view: Entry\nfunc follow(_ latest: Entry) { view = latest }",
            ]),
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws { try attempt.expectFinding("stale-parent") }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
