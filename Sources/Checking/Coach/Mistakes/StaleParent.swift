import DeviceProtocol
import Project

enum StaleParent: Mistake {
    static let id: String = "stale-parent"
    static let summary: String = "the coordinator reads an old value"

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.changedInputs.flatMap { view, input -> [Finding] in
            // A binding stays live in a copy. A closure differs at every update, so its change shows nothing.
            guard input.attributes.isEmpty, input.type?.contains("->") != true else { return [] }
            let refreshed: [String] = evidence.representableMethods("updateUI", of: view).flatMap {
                $0.body?.assignments ?? []
            }.map(\.name)
            return evidence.coordinators.flatMap { coordinator in
                evidence.project.members(of: coordinator)
                    .filter { $0.kind == .property && $0.type == view.name && !refreshed.contains($0.name) }
                    .compactMap { copy in
                        let uses: [(base: String, name: Code)] = evidence.project.members(of: coordinator)
                            .filter { $0.kind == .method }.flatMap(\.code.memberAccesses)
                        return uses.first {
                            [copy.name, "self.\(copy.name)"].contains($0.base) && $0.name.text == input.name
                        }.map { use in
                            finding(
                                at: use.name.place,
                                "`\(copy.name)` is the copy of \(view.name) that the coordinator was made with. `\(input.name)` has "
                                    + "changed since, but this still reads its first value.",
                                try:
                                    "Make `\(copy.name)` a `var`, and in the update method write `context.coordinator.\(copy.name) = self`."
                            )
                        }
                    }
            }
        }
    }
}

extension Evidence {
    /// The representables' properties that got a new value during a run that then failed.
    var changedInputs: [(view: Declaration, input: Declaration)] {
        var seen: Set<PropertyName> = []
        return failedRuns.flatMap(\.events).compactMap { event in
            guard case .inputChanged(let name) = event, seen.insert(name).inserted, let input = declaration(of: name),
                let view = representables.first(where: { $0.name == name.owner })
            else { return nil }
            return (view, input)
        }
    }
}

extension StaleParent {
    static let story: Story = Story(
        reason: """
            A view is a struct, and SwiftUI builds a new one whenever its inputs change. The coordinator is made \
            once, with a copy of the first. A binding in that copy still reaches the live state, but a plain value \
            stays as it was for ever, and so does whatever a closure captured.
            """,
        wrong: """
            func updateUIView(_ v: UITextField, context: Context) {
                v.text = text
            }
            """,
        right: """
            func updateUIView(_ v: UITextField, context: Context) {
                context.coordinator.parent = self
                v.text = text
            }
            """,
        inXcode: """
            There is no warning. Print the value in update and in the delegate method: after a change, the two \
            disagree.
            """)
}
