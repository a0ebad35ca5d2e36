enum ImageNotShown: Mistake {
    static let id: String = "image-not-shown"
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
