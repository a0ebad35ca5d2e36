import Foundation
import Project
import Support

enum DelegateMethodNearMiss: Mistake {
    static let id: String = "delegate-method-near-miss"
    static let summary: String = "a delegate method is never called"

    static func findings(in evidence: Evidence) -> [Finding] {
        let missed: [(method: DelegateMethod, delegate: Declaration)] = evidence.missedMethods
        return missed.flatMap { method, delegate in
            evidence.project.members(of: delegate)
                .filter {
                    $0.kind == .method && !$0.modifiers.contains("static") && isAttempt($0, at: method, in: evidence)
                }
                .map { attempt in
                    let fault: String =
                        attempt.fullName == method.fullName
                        ? "has the right name, but not the types that UIKit calls it with"
                        : "is close to UIKit's \(method.fullName), but not the same"
                    // Without its cancel method a picker still closes, so that one alone breaks nothing.
                    return finding(
                        method.fullName == DelegateMethod.cancel.fullName ? .warning : .error, at: attempt.place,
                        "\(attempt.fullName) \(fault). Delegate methods are optional, so this builds, and is never called.",
                        try: "Declare it exactly as `\(method.signature)`.")
                }
        }
    }

    private static func isAttempt(_ candidate: Declaration, at method: DelegateMethod, in evidence: Evidence) -> Bool {
        if candidate.fullName == method.fullName { return true }
        guard !DelegateMethod.all.contains(where: { $0.fullName == candidate.fullName }) else { return false }
        let written: String = candidate.fullName.lowercased()
        let distance: (DelegateMethod) -> Int = { Spelling.distance(written, $0.fullName.lowercased()) }
        if method.fullName == DelegateMethod.pick.fullName {
            let takesInfo: Bool = candidate.parameters.contains { $0.type.contains("InfoKey") }
            if takesInfo || written.contains("didfinishpicking") { return true }
        }
        // The compiler's own measure is about one edit in four characters.
        let isClose: Bool =
            distance(method) <= method.fullName.count / 4
            || (candidate.parameters.count <= 1 && Spelling.distance(candidate.name, method.name) <= 2
                && method.fullName.hasSuffix("(_:)"))
        return isClose && !isCalled(candidate, in: evidence)
            && DelegateMethod.all.allSatisfy { distance($0) >= distance(method) }
    }

    /// A helper or a selector's target is named somewhere besides its own declaration.
    private static func isCalled(_ candidate: Declaration, in evidence: Evidence) -> Bool {
        guard !DelegateMethod.all.contains(where: { $0.name == candidate.name }) else { return false }
        return evidence.project.files.flatMap(\.root.identifiers).count { $0.text == candidate.name } > 1
    }
}

extension DelegateMethodNearMiss {
    static let story: Story = Story(
        reason: """
            UIKit finds an optional method by its exact name, labels and types. One letter off, a missing `_`, or an \
            older tutorial's `[String: Any]` makes it a different method: a legal one, which nothing calls. UIKit \
            then acts as if you had written none.
            """,
        wrong: """
            func imagePickerController(
                picker: UIImagePickerController,
                didFinishPickingMediaWithInfo info: [String: Any]
            )
            """,
        right: """
            func imagePickerController(
                _ picker: UIImagePickerController,
                didFinishPickingMediaWithInfo info:
                    [UIImagePickerController.InfoKey: Any]
            )
            """,
        inXcode: """
            Sometimes there is a warning, "nearly matches optional requirement". Its offer to make the method \
            `private` only hides the warning. Delete the first line, and let completion write it again.
            """)
}
