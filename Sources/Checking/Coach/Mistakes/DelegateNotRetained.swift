import DeviceProtocol
import Project

enum DelegateNotRetained: Mistake {
    static let id: String = "delegate-not-retained"

    static func findings(in evidence: Evidence) -> [Finding] {
        let missed: [DelegateStatus] = evidence.events.compactMap {
            if case .defaultRan(_, let status) = $0 { status } else { nil }
        }
        for case .freed(let type) in evidence.pickers.map(\.delegate) + missed {
            let assignments: [Code.Assignment] = evidence.project.files.flatMap(\.root.assignments).filter {
                $0.name == "delegate"
            }
            let culprit: Code.Assignment? = assignments.first { $0.value != "context.coordinator" } ?? assignments.first
            return [
                finding(
                    at: culprit?.target.place,
                    "The delegate is set to a new \(type) that nothing keeps. `delegate` is a weak property, so that object is "
                        + "freed at once and never hears from UIKit.",
                    try:
                        "Assign `context.coordinator`: SwiftUI made that one, and keeps it for as long as the view is on screen."
                )
            ]
        }
        return []
    }
}
