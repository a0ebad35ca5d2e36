import DeviceProtocol

enum ObservedObjectRecreated: Mistake {
    static let id: String = "observed-object-recreated"
    static let summary: String = "a model is made afresh"

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.events.compactMap { event in
            // Being handed another object is ordinary. Making one is the mistake.
            guard case .observedObjectReplaced(let name) = event, let property = evidence.declaration(of: name),
                property.initialValue?.hasSuffix(")") == true
            else { return nil }
            return finding(
                at: property.place,
                "\(name.owner) creates its own @ObservedObject. Each time its parent rebuilds it, `\(name.name)` is a new "
                    + "object, and the old one's data is gone.",
                try: "Use @StateObject, which makes the object once and keeps it.")
        }
    }
}

extension ObservedObjectRecreated {
    static let story: Story = Story(
        reason: """
            `@ObservedObject` watches an object that someone else owns. It keeps nothing, so an initial value is \
            made again each time the parent rebuilds the struct. `@StateObject` makes its object once, and SwiftUI \
            keeps it. At the root of an app nothing rebuilds the view, so the mistake can hide for a long time.
            """,
        wrong: """
            @ObservedObject var model = Model()
            """,
        right: """
            @StateObject private var model = Model()
            """,
        inXcode: """
            There is no warning. Data resets when something unrelated changes, and a `print` in the model's `init` \
            runs more than once.
            """)
}
