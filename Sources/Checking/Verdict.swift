import Compiler
import Curriculum
import Support

/// The result of checking one app against a step, a rubric or a script.
package struct Verdict: Sendable {
    package enum Outcome: String, Sendable, Encodable {
        case passed, failed
        case doesNotCompile = "does-not-compile"
        case unsupported
        /// A fault of `learn` or the toolchain.
        case error
        /// Only for a submission: it holds no Swift source, or cannot be read.
        case empty, unreadable
    }

    package let lesson: String?
    package let step: String?
    package var outcome: Outcome
    package let maxScore: Double
    package var checks: [CheckResult] = []
    package var findings: [Finding] = []
    package var diagnostics: [Diagnostic] = []
    /// The later step whose checks passed in place of this one's.
    package var passedBy: String?
    /// Why there is no verdict on the code itself.
    package var reason: String?

    package init(lesson: String?, step: String?, outcome: Outcome, maxScore: Double, reason: String? = nil) {
        self.lesson = lesson
        self.step = step
        self.outcome = outcome
        self.maxScore = maxScore
        self.reason = reason
    }

    /// Nil where nobody can say what the code deserves.
    package var score: Double? {
        if [.unsupported, .error, .unreadable].contains(outcome) { return nil }
        return outcome == .passed ? maxScore : checks.map(\.points).total
    }

    package var exitCode: Int32 {
        switch outcome {
        case .passed: 0
        case .failed, .doesNotCompile: 1
        case .empty, .unreadable: 2
        case .unsupported, .error: 3
        }
    }
}

package struct CheckResult: Sendable {
    package enum Outcome: String, Sendable, Encodable {
        case passed, failed, crashed
        case overLimit = "over-limit"
        case skipped
    }

    package let id: String
    package let title: String
    package let maxPoints: Double
    package var outcome: Outcome
    package var mismatch: Mismatch?
    package var run: Run?
    /// What it compiled, if anything.
    var build: Build?
    var app: RunnableApp?

    package var points: Double { outcome == .passed ? maxPoints : 0 }

    /// The lines that were played, for `learn run --script`.
    package var script: String? { run.map { $0.lines.map(\.description).joined(separator: "\n") } }
}

extension [Check] {
    package var maxScore: Double { map(\.points).total }
}

extension [Double] {
    /// Rounded, so that 0.1 and 0.2 make 0.3.
    package var total: Double { (reduce(0, +) * 1_000).rounded() / 1_000 }
}

extension Double {
    /// A mark without a needless ".0".
    package var asPoints: String { Int(exactly: self).map(String.init) ?? String(self) }
}
