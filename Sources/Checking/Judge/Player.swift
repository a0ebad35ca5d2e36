import Device
import DeviceProtocol
import Script
import Support

/// A built app, ready to be started any number of times.
package struct RunnableApp: Sendable {
    let tree: ActionTree
    let seed: UInt64

    /// For a person, who expects each start to be a real one.
    var afresh: RunnableApp { RunnableApp(tree: tree.afresh, seed: seed) }
}

/// Plays script lines on the phone, one at a time. It alone knows what is expected.
package final class Player {
    package internal(set) var run: Run = Run()
    /// The taps that last reached each goal.
    var routes: [Goal: [Action]] = [:]
    var random: SeededRandom
    private let app: RunnableApp
    private var conditions: [Condition] = []
    private var position: ActionTree.Position?
    /// A device that could not be started for an inspection. No expectation is judged on that.
    private var fault: Failure?

    package init(_ app: RunnableApp) {
        self.app = app
        random = SeededRandom(seed: app.seed)
    }

    /// Stops at the first line that does not hold.
    package static func play(_ script: Script, on app: RunnableApp) throws(Failure) -> Run {
        let player: Player = Player(app)
        var mismatch: Mismatch?
        for (command, line) in zip(script.commands, script.lineNumbers) where mismatch == nil {
            mismatch = try player.play(command)
            player.run.scriptLine = line
        }
        try player.launchIfNeeded()
        player.run.mismatch = mismatch ?? player.run.unexpectedEnding.map(Mismatch.init)
        if player.run.mismatch != nil || player.run.hidesPickedPhoto {
            player.run.inspection = player.inspect(withThumbnails: player.run.mismatch != nil)
        }
        if let fault = player.fault { throw fault }
        return player.run
    }

    /// Returns nil if the line holds.
    package func play(_ command: Command) throws(Failure) -> Mismatch? {
        if case .given(let condition) = command {
            guard run.actions.isEmpty else {
                return Mismatch(expected: "`given` before the first action", actual: "it came later")
            }
            conditions.append(condition)
            run = Run(lines: run.lines + [command])
            return nil
        }
        try launchIfNeeded()
        if case .expect(let expectation, let isNegated) = command {
            if case .crash = expectation {} else if let ending = run.unexpectedEnding { return Mismatch(ending) }
            run.lines.append(command)
            let mismatch: Mismatch? = judge(expectation, isNegated: isNegated)
            if let fault = fault.take() { throw fault }
            return mismatch
        }
        if let ending = run.ending { return Mismatch(ending) }
        if case .open(let opening) = command { return try seek(.open(opening)) }
        if case .image(let task) = command { return try seek(.image(task)) }
        switch resolve(command) {
        case .success(let moves):
            for (action, line) in moves {
                run.lines.append(line)
                try advance(by: action)
            }
            return nil
        case .failure(let mismatch):
            run.lines.append(command)
            return mismatch
        }
    }

    package func launchIfNeeded() throws(Failure) {
        if run.turns.isEmpty { try launch() }
    }

    /// Nil once the app has ended.
    package func inspect(withThumbnails: Bool = false) -> Inspection? {
        guard run.ending == nil, let position else { return nil }
        do { return try app.tree.inspect(at: position, withThumbnails: withThumbnails) } catch { fault = error }
        return nil
    }

    /// Brings the app to the state after these actions, from its launch unless it is already on the way there.
    func replay(_ actions: [Action]) throws(Failure) {
        if run.ending != nil || !actions.starts(with: run.actions) { try launch() }
        for action in actions.dropFirst(run.actions.count) where run.ending == nil { try advance(by: action) }
    }

    private func launch() throws(Failure) {
        (position, run.turns, run.output) = (nil, [], "")
        try advance(by: nil)
    }

    private func advance(by action: Action?) throws(Failure) {
        let response: DeviceSession.Response
        (position, response) = try app.tree.advance(
            from: position, by: action.map { .perform($0) } ?? .launch(conditions))
        run.turns.append(Run.Turn(action: action, events: response.events, screen: response.screen))
        run.output += response.output
        run.ending = response.ending
    }
}

extension Mismatch {
    package init(_ ending: Ending) {
        self.init(
            expected: "the app to keep running",
            actual: ending.isCrash ? "it crashed: \(ending.message)" : ending.message)
    }
}
