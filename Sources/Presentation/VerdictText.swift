import Checking
import Compiler
import DeviceProtocol
import Project
import Terminal

/// A verdict as terminal text: what held, what did not, and why.
package struct VerdictText {
    private static let maximumDiagnostics: Int = 6
    private static let maximumOutputLines: Int = 8

    private let project: Project
    private let width: Int

    package init(project: Project, width: Int) {
        self.project = project
        self.width = width
    }

    package func lines(for verdict: Verdict) -> [StyledText] {
        let didBuild: Bool =
            verdict.outcome != .unsupported && (verdict.outcome != .doesNotCompile || verdict.score != 0)
        let firstFailure: String? = verdict.checks.first { $0.mismatch != nil }?.id
        let checks: [StyledText] =
            didBuild ? verdict.checks.flatMap { lines(for: $0, inFull: $0.id == firstFailure) } : []
        let sections: [[StyledText]] =
            [checks] + diagnostics(of: verdict) + verdict.findings.map(lines) + [summary(of: verdict)]
        return Array(sections.filter { !$0.isEmpty }.joined(separator: [""]))
    }

    package func lines(for finding: Finding) -> [StyledText] {
        (StyledText("\(finding.severity.rawValue)[\(finding.id)]", finding.severity.style) + ": \(finding.cause)")
            .wrapped(to: width)
            + excerpt(at: finding.place, finding.severity.style)
            + StyledText(finding.advice, .plain).wrapped(to: width, first: StyledText("  try: ", .accent))
    }

    package func lines(for mismatch: Mismatch, indent: String = "") -> [StyledText] {
        StyledText(mismatch.expected, .plain).wrapped(to: width, first: StyledText("\(indent)expected: ", .dim))
            + StyledText(mismatch.actual, .plain).wrapped(to: width, first: StyledText("\(indent)found:    ", .dim))
    }

    /// What the app printed, and the warnings that Xcode would have shown.
    package func console(output: some StringProtocol, events: [Event]) -> [StyledText] {
        var seen: Set<String> = []
        let warnings: [String] = events.compactMap { if case .warning(_, let message, _) = $0 { message } else { nil } }
        let printed: [String] = String(output).lines
        return (printed.last == "" ? printed.dropLast() : printed).map { StyledText("app: ", .dim) + "\($0)" }
            + warnings.filter { seen.insert($0).inserted }.flatMap {
                StyledText($0, .plain).wrapped(to: width, first: StyledText("run-time warning: ", .warning))
            }
    }

    private func lines(for check: CheckResult, inFull: Bool) -> [StyledText] {
        let mark: StyledText =
            switch check.outcome {
            case .passed: StyledText("  ✓ ", .success)
            case .skipped: StyledText("  - ", .dim)
            default: StyledText("  ✗ ", .failure)
            }
        let title: StyledText =
            check.outcome == .skipped ? StyledText("\(check.title) (skipped)", .dim) : StyledText(check.title, .plain)
        var rows: [StyledText] =
            title.wrapped(to: width, first: mark) + (check.mismatch.map { lines(for: $0, indent: "      ") } ?? [])
        guard inFull, let run = check.run else { return rows }
        rows += run.lines.enumerated().map {
            StyledText($0 == 0 ? "      replay:   " : "                ", .dim) + StyledText("\($1)", .code)
        }
        return rows + console(output: run.output, events: []).suffix(Self.maximumOutputLines).map { "      " + $0 }
    }

    /// Notes are left to `--json`, and warnings wait until the code builds.
    private func diagnostics(of verdict: Verdict) -> [[StyledText]] {
        let errors: [Diagnostic] = verdict.diagnostics.filter { $0.severity == .error }
        let shown: [Diagnostic] = errors.isEmpty ? verdict.diagnostics.filter { $0.severity == .warning } : errors
        let hidden: Int = shown.count - Self.maximumDiagnostics
        return shown.prefix(verdict.outcome == .unsupported ? 0 : Self.maximumDiagnostics).map { diagnostic in
            let label: String =
                verdict.outcome == .passed && diagnostic.severity == .error
                ? "expected error" : diagnostic.severity.rawValue
            return (StyledText(label, diagnostic.severity.style) + ": \(diagnostic.message)").wrapped(to: width)
                + excerpt(at: diagnostic.place, diagnostic.severity.style)
        } + (hidden > 0 && verdict.outcome != .unsupported ? [[StyledText("… and \(hidden) more.", .dim)]] : [])
    }

    private func excerpt(at place: SourcePlace?, _ style: StyledText.Style) -> [StyledText] {
        guard let place else { return [] }
        let heading: StyledText = StyledText("  --> ", .dim) + "\(place.file):\(place.line):\(place.column)"
        guard let line = project.line(at: place), line.count <= 300 else { return [heading] }
        let before: Substring = String(decoding: line.utf8.prefix(place.column - 1), as: UTF8.self).drop(
            while: \.isWhitespace)
        let text: Substring = line.drop(while: \.isWhitespace)
        let word: Int = max(text.dropFirst(before.count).prefix { $0.isLetter || $0.isNumber || $0 == "_" }.count, 1)
        let gap: String = String(repeating: " ", count: StyledText(String(before), .plain).width)
        return [
            heading, StyledText("   | ", .dim) + "\(text)",
            StyledText("   | ", .dim) + StyledText(gap + String(repeating: "^", count: word), style),
        ]
    }

    private func summary(of verdict: Verdict) -> [StyledText] {
        let isMarked: Bool = verdict.lesson != nil && verdict.step == nil
        let mark: String =
            isMarked ? verdict.score.map { " \($0.asPoints) of \(verdict.maxScore.asPoints) points." } ?? "" : ""
        let text: StyledText =
            switch verdict.outcome {
            case .passed:
                StyledText("Passed.", .success)
                    + "\(mark)\(verdict.passedBy.map { " Your code is already as far as `\($0)`." } ?? "")"
            case .failed: StyledText("Not passed.", .failure) + "\(mark)"
            case .doesNotCompile: StyledText("Does not compile.", .failure) + "\(mark)"
            case .unsupported: StyledText("No verdict:", .warning) + " the code uses iOS API that the simulator lacks."
            case .error, .empty, .unreadable: StyledText("No verdict:", .warning) + " \(verdict.reason ?? "")"
            }
        return text.wrapped(to: width)
    }
}

extension Diagnostic.Severity {
    fileprivate var style: StyledText.Style {
        switch self {
        case .error: .failure
        case .warning: .warning
        case .note: .accent
        }
    }
}
