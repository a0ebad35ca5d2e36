import DeviceProtocol

enum StaleSheetState: Mistake {
    static let id: String = "stale-sheet-state"

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.results.compactMap { result in
            for case .staleRead(let state, let frames) in result.run?.events ?? [] {
                return finding(
                    result.run?.mismatch == nil ? .warning : .error,
                    at: evidence.place(of: frames, in: result) ?? evidence.declaration(of: state)?.place,
                    "`\(state.name)` is read only inside this closure, so changing it did not rebuild \(state.owner). "
                        + "The first presentation sees its old value.",
                    try:
                        "Present with `sheet(item:)` and use the item that it hands you, or pass a binding to the sheet's view."
                )
            }
            return nil
        }
    }
}
