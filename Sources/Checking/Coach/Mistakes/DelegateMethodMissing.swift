enum DelegateMethodMissing: Mistake {
    static let id: String = "delegate-method-missing"
    static let explainedBy: [any Mistake.Type] = [DelegateMethodMisplaced.self, DelegateMethodNearMiss.self]

    /// Only the pick: leaving out the cancel method, or any of a text field's, is ordinary.
    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.missedMethods.filter { $0.method.fullName == DelegateMethod.pick.fullName }.map { method, delegate in
            finding(
                at: delegate.place,
                "\(delegate.name) has no method for a finished pick. The method is optional, so UIKit just closes the picker, "
                    + "and the photo is lost.",
                try: "Add `\(method.signature)` to \(delegate.name).")
        }
    }
}
