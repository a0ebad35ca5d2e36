import Foundation

enum ObserverOnState: Mistake {
    static let id: String = "observer-on-state"
    static let summary: String = "a property observer never runs"

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.picks.filter(\.stoppedInState).flatMap(\.writes).compactMap { target, throughBinding in
            guard throughBinding, let state = target.flatMap(evidence.declaration), state.attributes["State"] != nil,
                let observer = ["didSet", "willSet"].first(where: { state.body?.text.contains($0) == true })
            else { return nil }
            return finding(
                at: state.place,
                "`\(state.name)` has a `\(observer)`, but the photo is written through its binding. That goes straight to "
                    + "SwiftUI's storage, so the observer never runs.",
                try: "Move that code to `.onChange(of: \(state.name))` or to the sheet's `onDismiss`.")
        }
    }
}

extension ObserverOnState {
    static let story: Story = Story(
        reason: """
            `didSet` belongs to the property, and runs when code assigns to that property by name. A `@State` keeps \
            its value elsewhere, in SwiftUI's storage, and its binding writes straight there. The value changes, the \
            view redraws, and the observer never hears of it.
            """,
        wrong: """
            @State private var photo: UIImage? {
                didSet { loadImage() }
            }
            """,
        right: """
            @State private var photo: UIImage?
            // In body:
            .onChange(of: photo) { loadImage() }
            """,
        inXcode: """
            There is no warning. A breakpoint in `didSet` is reached for `photo = …`, and never for a write through \
            `$photo`.
            """)
}
