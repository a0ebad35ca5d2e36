import DeviceProtocol

enum NotDismissed: Mistake {
    static let id: String = "not-dismissed"
    static let summary: String = "the picker stays open"
    static let explainedBy: [any Mistake.Type] = [EnvironmentNotInstalled.self]

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.picks.compactMap { pick in
            guard let call = pick.delegateCall, pick.screenAfter?.frontPicker != nil, !closedLater(pick) else {
                return nil
            }
            return finding(
                at: evidence.method(call.method, on: call.receiver)?.place,
                "\(call.method) ran after \(pick.photos.isEmpty ? "Cancel" : "a pick"), and the picker stayed open. "
                    + "Once you handle that call, closing the picker is your job.",
                try:
                    "Dismiss on every path through the method, before any early `return`: through the picker view's own "
                    + "`dismiss` or presentation mode, or with `picker.dismiss(animated: true)`.")
        }
    }

    /// An app may close the picker after a delay, which a script then waits for.
    private static func closedLater(_ pick: Pick) -> Bool {
        pick.result.run?.turns.contains { turn in
            guard case .wait = turn.action else { return false }
            return turn.events.contains { if case .dismissed = $0 { true } else { false } }
        } ?? false
    }
}

extension NotDismissed {
    static let story: Story = Story(
        reason: """
            Once your delegate has the method for a pick or for Cancel, UIKit leaves the closing to you. PHPicker \
            never closes itself, and reports Cancel as a pick of no photos. So every path through the method has to \
            dismiss, and the one that people forget is the early `return`.
            """,
        wrong: """
            guard let result = results.first else { return }
            load(result)
            parent.dismiss()
            """,
        right: """
            parent.dismiss()
            guard let result = results.first else { return }
            load(result)
            """,
        inXcode: """
            There is no warning. Try Cancel as well as a pick, and step through the method to see where it leaves.
            """)
}
