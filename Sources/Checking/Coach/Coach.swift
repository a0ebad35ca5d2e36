import Compiler
import Project

/// An explanation of something that went wrong: its cause, not its symptom.
package struct Finding: Sendable, Hashable {
    package let id: String
    package var severity: Diagnostic.Severity
    package let place: SourcePlace?
    /// What the code does, and what iOS makes of that.
    package let cause: String
    /// The next thing to try.
    package let advice: String
    /// What else went wrong because of this, each in a few words.
    package var consequences: [String] = []
}

/// One recognised mistake.
protocol Mistake: Sendable {
    static var id: String { get }
    /// A few words, for when this is listed as a consequence of another.
    static var summary: String { get }
    static var story: Story { get }
    /// Mistakes that, where found, already account for this one.
    static var explainedBy: [any Mistake.Type] { get }

    static func findings(in evidence: Evidence) -> [Finding]
}

extension Mistake {
    static var explainedBy: [any Mistake.Type] { [] }

    static func finding(
        _ severity: Diagnostic.Severity = .error, at place: SourcePlace?, _ cause: String, try advice: String
    ) -> Finding {
        Finding(id: id, severity: severity, place: place, cause: cause, advice: advice)
    }
}

package enum Coach {
    private static let maximumPerMistake: Int = 3

    /// Causes come before what follows from them.
    private static let mistakes: [any Mistake.Type] = [
        PastedText.self, EditorPlaceholder.self, UnsupportedAPI.self, DelegateConformance.self, OverLimit.self,
        MissingEnvironmentObject.self, SourceUnavailable.self, DelegateNotSet.self, DelegateNotRetained.self,
        DelegateMethodMisplaced.self, DelegateMethodNearMiss.self, DelegateMethodMissing.self, WrongInfoKey.self,
        Trap.self,
        EnvironmentNotInstalled.self, NotDismissed.self, DismissedTwice.self, StaleSheetState.self,
        ObservedObjectRecreated.self, StateWrittenDuringUpdate.self, PublishedOffMain.self, BindingNotWritten.self,
        ObserverOnState.self, LoadedAfterDismiss.self, ImageNotShown.self, StaleParent.self, UpdateIgnoresChange.self,
    ]

    package static var findingIDs: [String] { mistakes.map { $0.id } }

    /// The longer story, as Markdown. Nil for an unknown id.
    package static func story(of id: String) -> String? { mistakes.first { $0.id == id }?.story.markdown }

    static func findings(in evidence: Evidence) -> [Finding] {
        var found: [Finding] = []
        for mistake in mistakes {
            let causes: [String] = mistake.explainedBy.map { $0.id }
            let own: [Finding] = mistake.findings(in: evidence)
            if let root = found.firstIndex(where: { $0.severity == .error && causes.contains($0.id) }) {
                if !own.isEmpty { found[root].consequences.append(mistake.summary) }
                continue
            }
            // Each check meets the same mistake again.
            var places: Set<SourcePlace?> = []
            found += own.filter { places.insert($0.place).inserted }.prefix(maximumPerMistake)
        }
        return Diagnostic.Severity.allCases.flatMap { severity in found.filter { $0.severity == severity } }
    }
}
