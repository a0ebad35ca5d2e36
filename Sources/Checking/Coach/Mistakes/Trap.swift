import Device
import Foundation
import Project

enum Trap: Mistake {
    static let id: String = "trap"
    static let summary: String = "the app crashes"
    static let explainedBy: [any Mistake.Type] = [SourceUnavailable.self, WrongInfoKey.self]

    private static let advice: [(symptom: String, cure: String)] = [
        (
            "Unexpectedly found nil",
            "Unwrap with `if let` or `guard let` instead of `!`, and decide what should happen for nil."
        ),
        ("Could not cast", "Cast with `as?`, and handle the case where it gives nil."),
        ("out of range", "Check the index against the collection's `indices` first."),
        ("'try!'", "Use `do` and `catch`, or `try?`."),
        ("called exit", "Remove the call: an iOS app does not end itself."),
    ]

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.endings.compactMap { ending, place in
            if case .fatal(.missingEnvironmentObject) = ending.cause { return nil }
            guard !ending.isOverLimit else { return nil }
            let exit: SourcePlace? =
                ending.isCrash ? nil : evidence.project.files.compactMap { $0.root.call(to: "exit") }.first?.place
            return finding(
                at: place ?? exit, "The app stops here: \(ending.message).",
                try: advice.first { ending.message.contains($0.symptom) }?.cure
                    ?? "Print the values that this line uses, to see which is not what you expect.")
        }
    }
}

extension Trap {
    static let story: Story = Story(
        reason: """
            `!`, `as!`, `try!` and an index are promises that a value is there. Swift checks each as it runs, and \
            ends the app on the spot if one is broken. The line that crashes is where the promise was made; the \
            reason that the value is missing often lies earlier, such as a picker that was cancelled.
            """,
        wrong: """
            let photo = inputImage!
            let result = results[0]
            """,
        right: """
            guard let photo = inputImage else { return }
            guard let result = results.first else { return }
            """,
        inXcode: """
            The debugger stops on the line, and the console gives the reason after "Fatal error".
            """)
}
