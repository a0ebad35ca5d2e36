import Device
import DeviceProtocol
import Script
import Support

/// A built app, ready to be started any number of times.
package struct RunnableApp: Sendable {
    let library: FilePath
    let devices: DeviceSupply
    let seed: UInt64
}

/// Plays script lines on the phone, one at a time. It alone knows what is expected.
package final class Player {
    package internal(set) var run: Run = Run()
    /// The taps that last reached each goal.
    var routes: [Goal: [Action]] = [:]
    var random: SeededRandom
    private let app: RunnableApp
    private var conditions: [Condition] = []
    private var session: DeviceSession?

    package init(_ app: RunnableApp) {
        self.app = app
        random = SeededRandom(seed: app.seed)
    }

    deinit { session.map(app.devices.retire) }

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
            return judge(expectation, isNegated: isNegated)
        }
        if let ending = run.ending { return Mismatch(ending) }
        if case .open(let opening) = command { return try seek(.open(opening)) }
        if case .image(let task) = command { return try seek(.image(task)) }
        switch resolve(command) {
        case .success(let moves):
            for (action, line) in moves {
                run.lines.append(line)
                perform(action)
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

    package func inspect(withThumbnails: Bool = false) -> Inspection? {
        run.ending == nil ? session?.inspect(withThumbnails: withThumbnails) : nil
    }

    /// Brings the app to the state after these actions, in a fresh process unless it is already on the way there.
    func replay(_ actions: [Action]) throws(Failure) {
        if run.ending != nil || !actions.starts(with: run.actions) { try launch() }
        for action in actions.dropFirst(run.actions.count) where run.ending == nil { perform(action) }
    }

    private func launch() throws(Failure) {
        let fresh: DeviceSession = try app.devices.take()
        session = fresh
        run.turns = []
        record(nil, try fresh.launch(library: app.library, conditions: conditions, seed: app.seed))
    }

    private func perform(_ action: Action) {
        if let session { record(action, session.perform(action)) }
    }

    private func record(_ action: Action?, _ response: DeviceSession.Response) {
        run.turns.append(Run.Turn(action: action, events: response.events, screen: response.screen))
        run.output = session?.output ?? ""
        run.ending = session?.ending
    }
}

extension Mismatch {
    package init(_ ending: Ending) {
        self.init(
            expected: "the app to keep running",
            actual: ending.isCrash ? "it crashed: \(ending.message)" : ending.message)
    }
}
