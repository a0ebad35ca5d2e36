import DeviceProtocol
import Foundation
import Sandbox

/// How an app stopped running before it was asked to.
package struct Ending: Sendable, Equatable {
    package enum Cause: Sendable, Equatable {
        /// A Swift trap or a fatal signal, with what was printed about it.
        case trap(String)
        /// The frameworks ended the app, as iOS would.
        case fatal(Fatality)
        case exited(Int32)
        /// It wrote something to the device's channel that is not a message.
        case garbled
        case overLimit(Limit)
    }

    package enum Limit: Sendable {
        case time, recursion, deadlock, updates, output, memory, fileSize, threads
    }

    package struct PrintedPlace: Sendable, Equatable {
        package let file: String
        package let line: Int
    }

    package let cause: Cause
    package let frames: CallStack
    /// The compiled file and line that Swift printed with a trap. The stack does not always have that line.
    package var printedPlace: PrintedPlace?

    package var isOverLimit: Bool {
        if case .overLimit = cause { true } else { false }
    }

    /// Whether iOS would have crashed here too. Only such an ending can be expected by a script.
    package var isCrash: Bool {
        switch cause {
        case .trap, .fatal: true
        case .exited, .garbled, .overLimit: false
        }
    }

    /// What iOS's console would say, or the limit in plain words.
    package var message: String {
        switch cause {
        case .trap(let message): message
        case .fatal(.exception(let name, let reason)):
            "Terminating app due to uncaught exception '\(name)', reason: '\(reason)'"
        case .fatal(.missingEnvironmentObject(let message, _, _, _)): "Fatal error: \(message)"
        case .fatal(let other): "\(other)"
        case .exited(let status): "the app called exit(\(status))"
        case .garbled: "the app wrote to the phone's own channel"
        case .overLimit(.time):
            "the app was still busy after \(DeviceConstants.cpuSecondsPerAction) seconds of CPU time"
        case .overLimit(.recursion): "the app ran out of stack"
        case .overLimit(.deadlock): "the app is waiting for something that will never happen"
        case .overLimit(.updates): "the app never stops updating"
        case .overLimit(.output): "the app printed more than \(DeviceSession.limits.outputKilobytes) KB"
        case .overLimit(.memory): "the app used more than \(DeviceSession.limits.memoryMegabytes) MB of memory"
        case .overLimit(.threads): "the app started more than \(UsageWatch.maximumThreads) threads"
        case .overLimit(.fileSize): "the app wrote a file of more than \(DeviceSession.limits.fileMegabytes) MB"
        }
    }
}

/// What the device said as it went down.
struct LastWords {
    var fatality: Fatality?
    var signal: Int32?
    var isStackOverflow: Bool = false
    var frames: CallStack = []

    func ending(after end: ChildProcess.End, errors: String) -> Ending {
        Ending(cause: cause(after: end, errors: errors), frames: frames, printedPlace: Self.place(in: errors))
    }

    private static func place(in errors: String) -> Ending.PrintedPlace? {
        let report: String? = String(errors.suffix(4_000)).lines.last { $0.contains(": Fatal error") }
        guard let parts = report?.split(separator: ":"), parts.count > 2, let line = Int(parts[1]),
            (1...Int(Int32.max)).contains(line), let file = parts[0].split(separator: "/").last
        else { return nil }
        return Ending.PrintedPlace(file: String(file), line: line)
    }

    private func cause(after end: ChildProcess.End, errors: String) -> Ending.Cause {
        switch (fatality, end) {
        case (.deadlock, _), (_, .overLimit(.stall)): return .overLimit(.deadlock)
        case (.updateCycle, _), (_, .overLimit(.channel)): return .overLimit(.updates)
        case (.some(let fatality), _): return .fatal(fatality)
        case (_, .overLimit(.output)): return .overLimit(.output)
        case (_, .overLimit(.threads)): return .overLimit(.threads)
        case (_, .overLimit): return .overLimit(.time)
        case (_, .signalled(let number)): return cause(ofSignal: signal ?? number, errors: errors)
        case (_, .exited(let status)): return signal.map { cause(ofSignal: $0, errors: errors) } ?? .exited(status)
        }
    }

    private func cause(ofSignal number: Int32, errors: String) -> Ending.Cause {
        if isStackOverflow { return .overLimit(.recursion) }
        if number == SIGPROF { return .overLimit(.time) }
        if number == SIGXFSZ { return .overLimit(.fileSize) }
        let tail: String = String(errors.suffix(4_000))
        let exhaustion: [String] = ["Could not allocate memory", "failed to allocate", "bad_alloc"]
        if exhaustion.contains(where: tail.contains) { return .overLimit(.memory) }
        let openings: [String] = [
            "Fatal error", "Precondition failed", "Assertion failed", "Could not cast", "Simultaneous accesses",
        ]
        for line in tail.lines.reversed() {
            guard let start = openings.lazy.compactMap({ line.range(of: $0) }).first?.lowerBound else { continue }
            // Addresses differ between machines.
            let text: String = line[start...].replacingOccurrences(
                of: " \\(0x[0-9a-f]+\\)", with: "", options: .regularExpression)
            return .trap(String(text.prefix(500)))
        }
        let isTrap: Bool = number == SIGILL || number == SIGTRAP
        return .trap(
            isTrap ? "Swift runtime failure, such as an arithmetic overflow" : String(cString: strsignal(number)))
    }
}
