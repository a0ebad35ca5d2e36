import DeviceProtocol
import Project

enum DelegateNotRetained: Mistake {
    static let id: String = "delegate-not-retained"
    static let summary: String = "the delegate is freed"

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

extension DelegateNotRetained {
    static let story: Story = Story(
        reason: """
            `delegate` is a weak property: it points at an object without keeping it alive, so that a controller and \
            its owner can both be freed. An object made on the spot has no other owner, and is gone by the end of \
            the function. SwiftUI has already called `makeCoordinator()` once, and keeps the result for as long as \
            the view is on screen. Calling it again makes a second coordinator, which nobody keeps.
            """,
        wrong: """
            picker.delegate = Coordinator(self)
            """,
        right: """
            picker.delegate = context.coordinator
            """,
        inXcode: """
            The direct form draws the warning "Instance will be immediately deallocated". Through a local or a \
            function call there is none, but a `print` in the coordinator's `deinit` runs as the picker opens.
            """)
}
