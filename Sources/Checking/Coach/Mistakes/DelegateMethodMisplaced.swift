import Project

enum DelegateMethodMisplaced: Mistake {
    static let id: String = "delegate-method-misplaced"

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
