import DeviceProtocol
import Script
import Support

extension Player {
    /// Far enough for a button that opens a dialog, on a screen that has to be pushed first.
    private static let maximumTaps: Int = 3
    private static let maximumAttempts: Int = 60

    /// Finds the control that opens a picker or a dialog by trying each, shortest routes first.
    /// After a wrong try the app is started afresh, so no try leaves a trace.
    func open(_ opening: Command.Opening) throws(Failure) -> Mismatch? {
        guard let start = run.screen, !opening.isOpen(on: start) else { return nil }
        let history: [Action] = run.actions
        let buttons: [Element] = start.enabledButtons
        var seen: Set<Element.ID> = Set(buttons.map(\.id))
        var pending: ArraySlice<[Element.ID]> = (routes[opening].map { [$0] } ?? []) + buttons.map { [$0.id] }[...]
        var firstEnded: Run?
        for _ in 0..<Self.maximumAttempts {
            guard let route = pending.popFirst() else { break }
            try replay(history + route.map(Action.tap))
            if run.ending != nil {
                // Each hang costs the whole time limit, so the second one ends the search.
                if firstEnded?.ending?.isOverLimit == true && run.ending?.isOverLimit == true { break }
                firstEnded = firstEnded ?? run
            } else if let screen = run.screen, opening.isOpen(on: screen) {
                routes[opening] = route
                run.lines += lines(forLastTaps: route.count) ?? [.open(opening)]
                return nil
            } else if route.count < Self.maximumTaps {
                pending += (run.screen?.enabledButtons ?? []).filter { seen.insert($0.id).inserted }.map {
                    route + [$0.id]
                }
            }
        }
        if let firstEnded {
            run = firstEnded
            run.lines += lines(forLastTaps: max(run.actions.count - history.count, 0)) ?? [.open(opening)]
            return nil
        }
        try replay(history)
        run.lines.append(.open(opening))
        let tried: String = buttons.map { $0.labels.first ?? "(no label)" }.quotedList
        return Mismatch(
            expected: "a control that opens a \(opening.rawValue)",
            actual: buttons.isEmpty ? "no enabled control on screen" : "none does; tried \(tried)")
    }

    /// Nil if some control has no label that leads back to it.
    private func lines(forLastTaps count: Int) -> [Command]? {
        let turns: [Run.Turn] = run.turns.suffix(count + 1)
        let lines: [Command] = zip(turns, turns.dropFirst()).compactMap { before, turn in
            guard let screen = before.screen, case .tap(let id) = turn.action,
                let label = screen.frontElements.first(where: { $0.id == id })?.labels.first,
                (try? screen.control(labelled: label, "button", where: \.isControl).get())?.id == id
            else { return nil }
            return .tap(labels: [label])
        }
        return lines.count == count ? lines : nil
    }
}

extension Command.Opening {
    fileprivate func isOpen(on screen: Screen) -> Bool {
        self == .picker ? screen.frontPicker != nil : screen.layers.last?.kind == .dialog
    }
}
