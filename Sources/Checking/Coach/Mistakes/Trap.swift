import Device
import Foundation
import Project

enum Trap: Mistake {
    static let id: String = "trap"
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
