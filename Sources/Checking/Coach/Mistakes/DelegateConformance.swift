import Compiler
import Foundation
import Project

enum DelegateConformance: Mistake {
    static let id: String = "delegate-conformance"
    static let summary: String = "the coordinator cannot be a delegate"

    static func findings(in evidence: Evidence) -> [Finding] {
        guard evidence.hasFailed else { return [] }
        let values: [Declaration] = evidence.coordinators.filter { $0.kind != .class }
        let isMeantAsDelegate: (Declaration) -> Bool = { type in
            !evidence.project.conformances(of: type).isDisjoint(with: DelegateMethod.protocolNames)
                || evidence.representables.contains { $0.path == type.owners } || type.name == "Coordinator"
        }
        if let value = values.first(where: isMeantAsDelegate) {
            return [
                finding(
                    at: value.place,
                    "\(value.name) is declared with `\(value.kind.rawValue)`. UIKit keeps a weak reference to its delegate and "
                        + "calls it later, and only a class can be used that way.",
                    try: "Write `class \(value.name)`.")
            ]
        }
        return evidence.errors.compactMap { error in
            if error.message.contains("NSObjectProtocol") { return missingParts(named: error, needs: [], in: evidence) }
            let needs: [String] = DelegateMethod.protocolNames.filter(error.message.contains).sorted()
            guard !needs.isEmpty,
                ["cannot assign", "'delegate' is unavailable"].contains(where: error.message.contains)
            else { return nil }
            return missingParts(named: error, needs: needs, in: evidence)
        }
    }

    private static func missingParts(named error: Diagnostic, needs: [String], in evidence: Evidence) -> Finding? {
        let named: Declaration? = evidence.coordinators.first {
            error.message.contains("\($0.path.joined(separator: "."))'")
        }
        guard let type = named ?? evidence.coordinators.first(where: { $0.place.file == error.place?.file }) else {
            return finding(
                at: error.place,
                "What is assigned to `delegate` here is not an object that conforms to \(needs.joined(separator: " and ")).",
                try:
                    "Declare a coordinator class that does, return one from makeCoordinator(), and assign `context.coordinator`."
            )
        }
        let present: Set<String> = evidence.project.conformances(of: type)
        var protocols: Set<String> = present.intersection(DelegateMethod.protocolNames).union(needs)
        if protocols.contains("UIImagePickerControllerDelegate") { protocols.insert("UINavigationControllerDelegate") }
        let wanted: [String] =
            (protocols == ["PHPickerViewControllerDelegate"] ? [] : ["NSObject"]) + protocols.sorted()
        let missing: [String] = wanted.filter { !present.contains($0) }
        guard !missing.isEmpty else {
            return finding(
                at: error.place,
                "\(type.name) could be this delegate, but what is assigned here is not a \(type.name).",
                try: "Return a \(type.name) from makeCoordinator(), and assign `context.coordinator`.")
        }
        return finding(
            at: type.place,
            "\(type.name) cannot be this delegate, because it lacks \(missing.joined(separator: " and ")).",
            try: "Declare it as `class \(type.name): \(wanted.joined(separator: ", "))`.")
    }
}

extension DelegateConformance {
    static let story: Story = Story(
        reason: """
            UIKit holds its delegate weakly, so the delegate has to be a class. It asks at run time which optional \
            methods the delegate has, which is what `NSObject` provides. And an image picker is a navigation \
            controller with a single `delegate` property, so it wants both protocols, though you write no navigation \
            method. PHPicker's delegate needs only a class and its one protocol.
            """,
        wrong: """
            class Coordinator: UIImagePickerControllerDelegate {
            }
            """,
        right: """
            class Coordinator: NSObject,
                UIImagePickerControllerDelegate,
                UINavigationControllerDelegate {
            }
            """,
        inXcode: """
            Look for "Cannot declare conformance to 'NSObjectProtocol'" at the class, or "Cannot assign value of \
            type" where the delegate is set. Do not accept the offer to add stubs or a cast.
            """)
}
