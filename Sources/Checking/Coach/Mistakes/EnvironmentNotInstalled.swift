import Foundation
import Project

enum EnvironmentNotInstalled: Mistake {
    static let id: String = "environment-not-installed"
    static let summary: String = "an environment value keeps its default"

    static func findings(in evidence: Evidence) -> [Finding] {
        guard let warning = evidence.warnings(.environmentNotInstalled).first else { return [] }
        let classes: [[String]] = evidence.project.types.filter { $0.kind == .class }.map(\.path)
        if let property = evidence.project.declarations.first(where: {
            $0.attributes["Environment"] != nil && classes.contains($0.owners)
        }) {
            return [
                finding(
                    at: property.place,
                    "@Environment is declared in a class. SwiftUI fills it in only in views, so `\(property.name)` keeps its "
                        + "default value, and a dismissal through it does nothing.",
                    try:
                        "Declare it in the representable, and reach it from the coordinator as `parent.\(property.name)`."
                )
            ]
        }
        let makers: [Code] =
            evidence.representableMethods("makeCoordinator").compactMap(\.body) + evidence.coordinators.map(\.code)
        let rebuilt: Code? = evidence.representables.flatMap { view in makers.compactMap { $0.call(to: view.name) } }
            .first
        return [
            finding(
                at: rebuilt?.place ?? warning.place,
                "@Environment is read from a view that SwiftUI has not installed, such as one built by hand or one still in "
                    + "its `init`. It gives the default value, and a dismissal through it does nothing.",
                try: "Use the view that SwiftUI is showing: in makeCoordinator(), pass `self`.")
        ]
    }
}

extension EnvironmentNotInstalled {
    static let story: Story = Story(
        reason: """
            `@Environment` does not look anything up by itself. SwiftUI fills it in, on the view that it is about to \
            show. It never does so for a class, nor for a view that you build and keep by hand. Those get the \
            default value, and the default `dismiss` does nothing. A copy of `self` has been filled in, which is why \
            `parent.dismiss()` works.
            """,
        wrong: """
            class Coordinator: NSObject {
                @Environment(\\.dismiss) var dismiss
            }
            """,
        right: """
            // In the representable:
            @Environment(\\.dismiss) var dismiss
            func makeCoordinator() -> Coordinator {
                Coordinator(self)  // calls parent.dismiss()
            }
            """,
        inXcode: """
            A purple warning says "Accessing Environment's value outside of being installed on a View".
            """)
}
