enum ImageNotShown: Mistake {
    static let id: String = "image-not-shown"
    static let summary: String = "the photo never reaches the screen"
    static let explainedBy: [any Mistake.Type] = [
        BindingNotWritten.self, ObserverOnState.self, LoadedAfterDismiss.self,
    ]

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.picks.filter(\.stoppedInState).compactMap(\.holders.first).map { state in
            finding(
                at: evidence.declaration(of: state)?.place,
                "The photo arrives in \(state), and nothing puts it on screen.",
                try:
                    "Show `Image(uiImage:)` of it in `body`, or convert it in the sheet's `onDismiss` or in `onChange(of: \(state.name))`."
            )
        }
    }
}

extension ImageNotShown {
    static let story: Story = Story(
        reason: """
            SwiftUI draws what `body` returns, and runs `body` again when something that it read changes. A photo in \
            a state that `body` never reads changes nothing on screen. Either show that state, or copy it to the one \
            that is shown, at a moment when the photo is there. `onAppear` is too early: it does not run again when \
            a sheet closes.
            """,
        wrong: """
            image?.resizable()  // only inputImage is ever set
            """,
        right: """
            if let inputImage {
                Image(uiImage: inputImage).resizable()
            }
            """,
        inXcode: """
            Put `let _ = Self._printChanges()` in `body` to see which changes redraw it, and a breakpoint where the \
            photo is converted.
            """)
}
