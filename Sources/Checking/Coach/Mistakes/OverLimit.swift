import Compiler
import Device
import Project
import SwiftSyntax

enum OverLimit: Mistake {
    static let id: String = "over-limit"
    static let summary: String = "the app never comes to rest"

    static func findings(in evidence: Evidence) -> [Finding] {
        let hopeless: [Finding] = evidence.failedBuilds.filter(\.exceededLimit).map { _ in
            finding(
                at: nil, "The compiler ran out of time or memory on this code.",
                try: "Split up very long expressions, and give their parts types.")
        }
        return hopeless
            + evidence.endings.compactMap { ending, place in
                guard case .overLimit(let limit) = ending.cause else { return nil }
                return finding(
                    at: limit == .time ? runningLoop(in: evidence) : place, "The phone gave up: \(ending.message).",
                    try: advice(for: limit))
            }
    }

    /// Where the time runs out is chance, but the outermost loop around that place is the same in every run.
    private static func runningLoop(in evidence: Evidence) -> SourcePlace? {
        let places: [SourcePlace] = evidence.results.flatMap { result in
            result.run?.ending.map { $0.cause == .overLimit(.time) ? evidence.places(of: $0.frames, in: result) : [] }
                ?? []
        }
        let files: [Code] = evidence.project.files.map(\.root)
        let loops: [Code] =
            files.flatMap { $0.all(WhileStmtSyntax.self).map($0.part) + $0.all(RepeatStmtSyntax.self).map($0.part) }
            + files.flatMap { $0.all(ForStmtSyntax.self).map($0.part) }
        return loops.first { loop in
            let start: SourcePlace = loop.place
            return places.contains {
                $0.file == start.file && (start.line..<start.line + loop.text.lines.count).contains($0.line)
            }
        }?.place
    }

    private static func advice(for limit: Ending.Limit) -> String {
        switch limit {
        case .time: "Look for a loop whose condition never becomes false."
        case .recursion: "Look for a function, property or view that calls or contains itself with no way out."
        case .deadlock: "Look for `sync` on the queue that the code is already on, or a wait that nothing will signal."
        case .updates:
            "Look for state that changes whenever the view updates, for example in `onChange` or an update method."
        case .output: "Look for a `print` inside a loop that never ends."
        case .memory: "Look for a collection that grows without end."
        case .fileSize: "Look for a loop that keeps writing to a file."
        }
    }
}

extension OverLimit {
    static let story: Story = Story(
        reason: """
            The screen is drawn on the main thread, between your pieces of code. A loop that never ends, a function \
            that calls itself, or an update that causes another update never gives that thread back. A phone \
            freezes, and iOS ends the app. Here a limit on time, stack, output and memory stops it first.
            """,
        wrong: """
            while photo == nil { }
            show(photo)
            """,
        right: """
            .onChange(of: photo) { show(photo) }
            """,
        inXcode: """
            Press Pause, and read the main thread's stack. Endless recursion stops with `EXC_BAD_ACCESS` and \
            thousands of equal frames.
            """)
}
