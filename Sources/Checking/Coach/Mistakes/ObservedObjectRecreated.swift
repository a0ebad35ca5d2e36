import DeviceProtocol

enum ObservedObjectRecreated: Mistake {
    static let id: String = "observed-object-recreated"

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
