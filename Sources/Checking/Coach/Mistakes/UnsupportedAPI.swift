import Compiler
import Foundation
import Project

/// Not a mistake: real iOS API that the simulator lacks.
enum UnsupportedAPI: Mistake {
    static let id: String = "unsupported-api"

    /// What the compiler says of code around a name that it does not know.
    private static let followUps: [String] = [
        "cannot infer", "could not be inferred", "requires a contextual type", "cannot be resolved without",
        "ambiguous without",
    ]

    /// Whether the simulator's gaps are all that is wrong.
    static func explainsFailure(in evidence: Evidence) -> Bool {
        if !subclassedMethods(in: evidence).isEmpty { return true }
        let others: [Diagnostic] = evidence.errors.filter { missingName(in: $0) == nil }
        let missing: [String] = evidence.errors.compactMap(missingName)
        return !missing.isEmpty && others.allSatisfy { error in followUps.contains(where: error.message.contains) }
    }

    static func findings(in evidence: Evidence) -> [Finding] {
        let advice: String = "Your code may well be right. To have it checked here, do without this."
        return evidence.errors.compactMap { error in
            missingName(in: error).map {
                finding(.note, at: error.place, "`\($0)` is real iOS API that this simulator lacks.", try: advice)
            }
        }
            + subclassedMethods(in: evidence).map {
                finding(
                    .note, at: $0.place,
                    "This simulator cannot call a delegate method that is declared in a subclass of the class that conforms. iOS can.",
                    try: advice)
            }
    }

    private static func missingName(in error: Diagnostic) -> String? {
        let quoted: [String] = error.message.components(separatedBy: "'")
        guard quoted.count >= 3 else { return nil }
        let (phrase, name): (String, String) = (quoted[quoted.count - 3], quoted[quoted.count - 2])
        if phrase.hasSuffix("no such module ") {
            return AppleAPI.frameworks.contains(name.prefix { $0 != "." }) ? name : nil
        }
        if phrase.hasSuffix("has no member ") { return AppleAPI.members.contains(name[...]) ? name : nil }
        let isUnknown: Bool = ["cannot find ", "cannot find type ", "unknown attribute ", "no macro named "].contains(
            where: phrase.hasSuffix)
        return isUnknown && AppleAPI.globals.contains(name[...]) ? name : nil
    }

    /// Objective-C finds such a method when the call is made. Swift has bound the call to the default by then.
    private static func subclassedMethods(in evidence: Evidence) -> [Declaration] {
        evidence.missedMethods.flatMap { method, delegate -> [Declaration] in
            guard evidence.project.conformances(of: delegate).isDisjoint(with: DelegateMethod.protocolNames) else {
                return []
            }
            return evidence.project.members(of: delegate).filter {
                $0.kind == .method && $0.fullName == method.fullName
            }
        }
    }
}
