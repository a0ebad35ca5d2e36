import Foundation

enum ObserverOnState: Mistake {
    static let id: String = "observer-on-state"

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
