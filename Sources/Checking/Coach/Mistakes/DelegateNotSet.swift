import DeviceProtocol
import Project

enum DelegateNotSet: Mistake {
    static let id: String = "delegate-not-set"
    static let summary: String = "nobody hears from UIKit"

    static func findings(in evidence: Evidence) -> [Finding] {
        let lonelyPickers: [String] = evidence.pickers.filter { $0.delegate == .unset }.map(\.controller)
        return lonelyPickers.map { controller in
            let makers: [Declaration] = evidence.representableMethods("makeUI")
            let creation: Code? = makers.compactMap { $0.body?.mention(of: controller) }.first
            return finding(
                at: creation?.place ?? makers.first?.place,
                "The picker's delegate is never set, so the picker has nobody to tell about a pick, and the photo is lost.",
                try:
                    "In makeUIViewController, before returning the picker, write `picker.delegate = context.coordinator`."
            )
        } + unheardFields(in: evidence)
    }

    /// A field works without a delegate, so this is a mistake only where the app has written one for it.
    private static func unheardFields(in evidence: Evidence) -> [Finding] {
        guard evidence.hasFailed else { return [] }
        return [("UITextField", "textField"), ("UITextView", "textView")].compactMap { view, prefix in
            guard let delegate = evidence.project.types(conformingTo: "\(view)Delegate").first,
                evidence.project.members(of: delegate).contains(where: { member in
                    DelegateMethod.all.contains { $0.fullName == member.fullName }
                }),
                let creation = evidence.representableMethods("makeUIView").compactMap({ $0.body?.mention(of: view) })
                    .first,
                !evidence.project.files.contains(where: { $0.root.assignments.contains { $0.name == "delegate" } }),
                evidence.events.contains(where: {
                    if case .defaultRan(let method, .unset) = $0 { method.hasPrefix(prefix) } else { false }
                })
            else { return nil }
            return finding(
                at: creation.place,
                "This \(view)'s delegate is never set, so UIKit calls none of \(delegate.name)'s delegate methods.",
                try: "In makeUIView, set its `delegate` to `context.coordinator`.")
        }
    }
}

extension DelegateNotSet {
    static let story: Story = Story(
        reason: """
            A picker does not know who showed it. It reports to one object, its `delegate`, and that property starts \
            as nil. SwiftUI makes your coordinator and keeps it alive, but never connects it to anything: that line \
            is yours. Without it the picker opens, closes on a pick, and the photo goes nowhere.
            """,
        wrong: """
            let picker = UIImagePickerController()
            return picker
            """,
        right: """
            let picker = UIImagePickerController()
            picker.delegate = context.coordinator
            return picker
            """,
        inXcode: """
            There is no warning. A breakpoint in the delegate method is never reached, and `po picker.delegate` \
            prints `nil`.
            """)
}
