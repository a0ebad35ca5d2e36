import Project

enum DelegateMethodMisplaced: Mistake {
    static let id: String = "delegate-method-misplaced"
    static let summary: String = "a delegate method is never called"

    static func findings(in evidence: Evidence) -> [Finding] {
        // A misplaced method that says `parent` stops the build, so there may be no run to go by.
        let unbuilt: [(method: DelegateMethod, delegate: Declaration)] =
            evidence.errors.isEmpty
            ? [] : evidence.project.types(conformingTo: "UIImagePickerControllerDelegate").map { (.pick, $0) }
        return (evidence.missedMethods + unbuilt).flatMap { method, delegate in
            evidence.project.declarations.filter { $0.kind == .method && $0.fullName == method.fullName }.compactMap {
                stray in
                whereabouts(of: stray, in: evidence).map { whereabouts in
                    finding(
                        at: stray.place,
                        "\(method.fullName) is \(whereabouts). UIKit looks for it only among the methods of its delegate, "
                            + "so it is never called.",
                        try:
                            "Make it an ordinary method of `class \(delegate.name)`. Check where the closing braces fall."
                    )
                }
            }
        }
    }

    /// Nil for a method that is where a delegate's methods belong.
    private static func whereabouts(of method: Declaration, in evidence: Evidence) -> String? {
        if method.isLocal { return "inside another function" }
        guard let owner = method.owners.last else { return "outside every type" }
        if !method.modifiers.isDisjoint(with: ["static", "class"]) { return "a type method" }
        let isInValueType: Bool = evidence.project.types.contains { $0.path == method.owners && $0.kind == .struct }
        return isInValueType ? "in \(owner), not in its coordinator" : nil
    }
}

extension DelegateMethodMisplaced {
    static let story: Story = Story(
        reason: """
            UIKit calls methods on the delegate object and nowhere else. The same method is just as legal on the \
            outer struct, at the top of a file or inside another function, and there nothing calls it. The usual \
            cause is a closing brace one line too early or too late.
            """,
        wrong: """
            class Coordinator: NSObject, UITextViewDelegate {
            }
            func textViewDidChange(_ view: UITextView) { }
            """,
        right: """
            class Coordinator: NSObject, UITextViewDelegate {
                func textViewDidChange(_ view: UITextView) { }
            }
            """,
        inXcode: """
            Select all and press Control-I to indent the file again: the method should sit one level inside the \
            class. "Cannot find 'parent' in scope" is another sign.
            """)
}
