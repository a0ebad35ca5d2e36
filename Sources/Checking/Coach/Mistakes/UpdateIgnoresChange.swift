import Project
import Script

enum UpdateIgnoresChange: Mistake {
    static let id: String = "update-ignores-change"
    static let summary: String = "the UIKit view keeps its first value"

    static func findings(in evidence: Evidence) -> [Finding] {
        let failedOnWhatIsShown: Bool = evidence.failedRuns.contains { run in
            switch run.lines.last {
            case .expect(.field, _), .expect(.text, _), .expect(.enabled, _), .expect(.disabled, _): run.ending == nil
            default: false
            }
        }
        guard failedOnWhatIsShown else { return [] }
        return evidence.changedInputs.compactMap { view, input in
            let isGivenToUIKit: Bool = evidence.representableMethods("makeUI", of: view).contains {
                $0.body?.reads(input.name) == true
            }
            let isText: Bool = input.attributes["Binding"] != nil && input.type == "String"
            guard isGivenToUIKit || isText, input.type?.contains("->") != true,
                let update = evidence.representableMethods("updateUI", of: view).first,
                !passesOn(input, update, view, evidence)
            else { return nil }
            return finding(
                at: update.place,
                "`\(input.name)` changed and SwiftUI called \(update.name), which does not pass the new value on. Make runs only "
                    + "once, so UIKit keeps what it had.",
                try: "In \(update.name), set the matching UIKit property from `\(input.name)`.")
        }
    }

    /// Directly, or in a helper of the same view.
    private static func passesOn(_ input: Declaration, _ update: Declaration, _ view: Declaration, _ evidence: Evidence)
        -> Bool
    {
        let helpers: [Declaration] = evidence.project.members(of: view).filter {
            update.body?.mentions($0.name) == true
        }
        return ([update] + helpers).contains { $0.body?.reads(input.name) == true }
    }
}

extension UpdateIgnoresChange {
    static let story: Story = Story(
        reason: """
            Make runs once for the life of the view. After that, SwiftUI reports each change of an input by calling \
            update, and it has no idea which UIKit property that input stands for. Whatever is set only in make \
            keeps its first value.
            """,
        wrong: """
            func updateUIView(_ v: UILabel, context: Context) {
            }
            """,
        right: """
            func updateUIView(_ v: UILabel, context: Context) {
                v.text = title
            }
            """,
        inXcode: """
            There is no warning. The view is right at first, and never changes. A breakpoint in update shows the new \
            value arriving.
            """)
}
