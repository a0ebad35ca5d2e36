import DeviceProtocol
import Project

enum BindingNotWritten: Mistake {
    static let id: String = "binding-not-written"
    static let summary: String = "the photo reaches no state of the presenting view"
    static let explainedBy: [any Mistake.Type] = [WrongInfoKey.self]

    static func findings(in evidence: Evidence) -> [Finding] {
        let isPickers: (PropertyName) -> Bool = { state in evidence.representables.contains { $0.name == state.owner } }
        return evidence.picks.compactMap { pick in
            guard pick.wasMissed, pick.holders.allSatisfy(isPickers), let call = pick.delegateCall else { return nil }
            let method: Declaration? = evidence.method(call.method, on: call.receiver)
            if let state = pick.writes.compactMap(\.target).first(where: isPickers) {
                return finding(
                    at: evidence.declaration(of: state)?.place,
                    "The photo is written to \(state), a state of the picker's own. It goes when the sheet closes, and the view "
                        + "that showed the sheet never sees it.",
                    try: "Make `\(state.name)` a @Binding, and pass the presenting view's state in with `$`.")
            }
            if pick.writes.contains(where: { $0.target == nil }) {
                let constant: Code? = evidence.project.files.flatMap(\.root.memberAccesses).map(\.name).first {
                    $0.text == "constant"
                }
                return finding(
                    at: constant?.place ?? method?.place,
                    "The photo is written to a constant binding, which throws every write away.",
                    try: "Pass a binding to a real state, with `$` before its name.")
            }
            if let state = pick.writes.compactMap(\.target).last {
                return finding(
                    at: evidence.declaration(of: state)?.place ?? method?.place,
                    "The photo reaches \(state), but is gone from there once the sheet has closed.",
                    try:
                        "Keep it in a state of the view that shows the sheet, and see that nothing clears it afterwards."
                )
            }
            return finding(
                at: method?.place,
                "\(call.method) runs, but the photo reaches no state of the view that showed the picker.",
                try: "Assign the image to the picker view's binding, as in `parent.image = uiImage`.")
        }
    }
}

extension BindingNotWritten {
    static let story: Story = Story(
        reason: """
            The picker's view lives only as long as its sheet. To outlast it, the photo has to be written to \
            something that the presenting view owns. A `@Binding` is a way to write to someone else's state. A \
            `@State` is a separate value that goes with the sheet, and `.constant` ignores every write.
            """,
        wrong: """
            struct ImagePicker: UIViewControllerRepresentable {
                @State var image: UIImage?
            }
            ImagePicker(image: inputImage)
            """,
        right: """
            struct ImagePicker: UIViewControllerRepresentable {
                @Binding var image: UIImage?
            }
            ImagePicker(image: $inputImage)
            """,
        inXcode: """
            There is no warning. The delegate method runs, yet printing the presenter's state in `onDismiss` shows \
            `nil`.
            """)
}
