import DeviceProtocol
import Foundation
import Sandbox
import Support

/// Where the device program is, and what it needs to run.
package struct DeviceSetup: Sendable {
    let executable: FilePath
    let runtimeLibraries: FilePath
    let cache: CacheFolder

    package init(executable: FilePath, runtimeLibraries: FilePath, cache: CacheFolder) {
        self.executable = executable
        self.runtimeLibraries = runtimeLibraries
        self.cache = cache
    }
}

/// One app running in one fresh, confined process.
package final class DeviceSession {
    /// What came of one request.
    package struct Response: Sendable {
        package var events: [Event] = []
        /// Nil if the app ended first.
        package var screen: Screen?
        var inspection: Inspection?
    }

    /// The device stops an action at its own, lower CPU limit. This one holds even if the app disarms that.
    static let limits: Limits = Limits(
        cpuSeconds: 20, wallSeconds: 120, memoryMegabytes: 512, fileMegabytes: 32, outputKilobytes: 1024)
    private static let maximumEventsPerRequest: Int = 50_000
    private static let maximumBytesPerRequest: Int = 32 << 20

    package private(set) var ending: Ending?
    private let child: ChildProcess
    private let scratch: FilePath
    private let library: FilePath
    private let decoder: JSONDecoder = JSONDecoder()

    package init(library: FilePath, setup: DeviceSetup) throws(Failure) {
        self.library = library
        scratch = try setup.cache.makeScratchFolder()
        var command: ConfinedCommand = ConfinedCommand(
            setup.executable, scratch: scratch,
            readable: [library, setup.runtimeLibraries, FilePath("/usr/share/zoneinfo")], limits: Self.limits)
        command.hasChannel = true
        command.environment = ["SWIFT_DETERMINISTIC_HASHING": "1", "CFFIXED_USER_HOME": scratch.string]
        do {
            child = try ChildProcess(command)
        } catch {
            scratch.remove()
            throw error
        }
    }

    deinit {
        child.stop()
        scratch.remove()
    }

    /// All that the app has printed.
    package var output: String { child.output }

    package func launch(conditions: [Condition], seed: UInt64) throws(Failure) -> Response {
        let response: Response = exchange(.launch(library: library.string, conditions: conditions, seed: seed))
        if case .fatal(.cannotLoad(let reason)) = ending?.cause {
            throw .fault("The phone cannot load the app: \(reason)")
        }
        if child.end == .exited(127), child.errors.contains("error while loading shared libraries") {
            throw .fault("The phone cannot start: \(child.errors.trimmed.prefix(300))")
        }
        return response
    }

    package func perform(_ action: Action) -> Response { exchange(.perform(action)) }

    package func inspect() -> Inspection? { exchange(.inspect).inspection }

    private func exchange(_ request: Request) -> Response {
        var response: Response = Response()
        guard ending == nil, let encoded = try? JSONEncoder().encode(request) else { return response }
        var lastWords: LastWords = LastWords()
        var isGarbled: Bool = false
        var bytes: Int = 0
        let deadline: ContinuousClock.Instant = child.nextDeadline
        child.send(line: encoded)
        while let line = child.receiveLine(by: deadline) {
            bytes += line.count
            switch try? decoder.decode(Message.self, from: line) {
            case .event(let event): response.append(event)
            case .idle(let screen): response.screen = screen
            case .inspection(let inspection): response.inspection = inspection
            case .fatal(let fatality): lastWords.fatality = fatality
            case .signalled(let number, let isStackOverflow, let frames):
                (lastWords.signal, lastWords.isStackOverflow) = (number, isStackOverflow)
                lastWords.frames = Array(frames.prefix(16))
            case nil: isGarbled = true
            }
            if response.screen != nil || response.inspection != nil {
                if child.end == nil && !isGarbled { return response }
                break
            }
            if response.events.count > Self.maximumEventsPerRequest || bytes > Self.maximumBytesPerRequest {
                child.stop(for: .channel)
            }
        }
        let endedItself: Bool = child.end != nil
        child.stop()
        // A signal may cut a message short, so a broken line counts only when nothing else explains the end.
        ending =
            endedItself
            ? lastWords.ending(after: child.waitForEnd(), errors: child.errors) : Ending(cause: .garbled, frames: [])
        return Response(events: response.events)
    }
}

extension DeviceSession.Response {
    /// The device cannot know that a method is missing until its default runs, so the call before it is taken back.
    fileprivate mutating func append(_ event: Event) {
        if case .defaultRan(let method, _) = event, case .call(method, _) = events.last { events.removeLast() }
        events.append(event)
    }
}
