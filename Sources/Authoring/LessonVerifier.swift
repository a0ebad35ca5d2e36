import Checking
import Curriculum
import Project
import Support

/// Proves a lesson against its own code: starters fail, solutions pass, and wrong answers fail for their reasons.
package struct LessonVerifier: Sendable {
    package struct Report: Sendable {
        /// Nil for the rubric.
        package let step: String?
        package let problems: [String]
        /// Whether some problem is a fault of `learn`, and not the lesson's.
        package let hasFault: Bool
    }

    private struct Trial: Sendable {
        let subject: String
        let code: LessonCode
        let step: Int?
        /// Says what is wrong with the verdict, if anything.
        let judge: @Sendable (Verdict) -> String?
    }

    private let lesson: Lesson
    private let checker: Checker

    package init(_ lesson: Lesson, checker: Checker) {
        var serial: Checker = checker
        serial.jobs = 1
        self.lesson = lesson
        self.checker = serial
    }

    /// Calls `progress` with each step's report, in order, as it is ready.
    package func verify(progress: (Report) -> Void) throws(Failure) -> [Report] {
        try (lesson.steps.indices.map(Optional.some) + [nil]).map { index throws(Failure) in
            let trials: [Trial] = if let index { try trials(forStep: index) } else { try rubricTrials() }
            let outcomes: [(problem: String?, isFault: Bool)] = Parallel.map(trials, jobs: Parallel.cores, attempt)
            let report: Report = Report(
                step: index.map { lesson.steps[$0].id },
                problems: (index.map(unknownFindings) ?? []) + outcomes.compactMap(\.problem),
                hasFault: outcomes.contains(where: \.isFault))
            progress(report)
            return report
        }
    }

    private func trials(forStep index: Int) throws(Failure) -> [Trial] {
        let solution: LessonCode = try lesson.solutionCode(ofStep: index)
        let step: Step = lesson.steps[index]
        var trials: [Trial] = [
            Trial(
                subject: "its starting code", code: try lesson.startingCode(ofStep: index), step: index,
                judge: Self.mustFail),
            Trial(subject: "its solution", code: solution, step: index) { verdict in
                verdict.passedBy.map { "passes only as far as '\($0)' does, and not this step's own checks" }
                    ?? Self.mustPass(verdict)
                    ?? verdict.findings.first.map { "gets the finding '\($0.id)'; list it under `expects`" }
            },
        ]
        for later in lesson.steps.indices.dropFirst(index + 1) {
            let code: LessonCode = try lesson.solutionCode(ofStep: later)
            trials.append(
                Trial(
                    subject: "the solution of '\(lesson.steps[later].id)'", code: code, step: index,
                    judge: Self.mustPass))
        }
        for wrong in step.wrongAnswers {
            let changes: LessonCode = try LessonCode(layers: [wrong.folder])
            guard !changes.isEmpty else {
                throw .input("\(wrong.folder) has no Swift file for the wrong answer '\(wrong.name)'.")
            }
            trials.append(
                Trial(subject: "the wrong answer '\(wrong.name)'", code: solution.merging(changes) { $1 }, step: index)
                {
                    Self.mustFail($0) ?? Self.mustFail($0, as: wrong)
                })
        }
        return trials
    }

    /// A lesson without steps keeps its solution beside `lesson.yaml`.
    private func rubricTrials() throws(Failure) -> [Trial] {
        let starter: LessonCode = try LessonCode(layers: [lesson.starter])
        let solution: LessonCode =
            lesson.steps.isEmpty
            ? try LessonCode(layers: [lesson.starter, lesson.folder / "solution"])
            : try lesson.solutionCode(ofStep: lesson.steps.count - 1)
        return [Trial(subject: "the finished solution", code: solution, step: nil, judge: Self.mustPass)]
            + (starter.isEmpty ? [] : [Trial(subject: "the starter", code: starter, step: nil, judge: Self.mustFail)])
    }

    private func unknownFindings(inStep index: Int) -> [String] {
        let step: Step = lesson.steps[index]
        return (step.expectedFindings + step.wrongAnswers.compactMap(\.finding)).filter {
            !Coach.findingIDs.contains($0)
        }.map {
            "\(step.folder / "step.yaml"): \(Spelling.unknown("finding", $0, among: Coach.findingIDs))"
        }
    }

    private func attempt(_ trial: Trial) -> (problem: String?, isFault: Bool) {
        do {
            let project: Project = try Project(
                trial.code.sorted { $0.key < $1.key }.map { SourceFile(path: $0.key, text: $0.value) })
            let verdict: Verdict = checker.check(project, lesson: lesson, step: trial.step)
            if verdict.outcome == .error { return ("\(trial.subject) got no verdict: \(verdict.reason ?? "")", true) }
            return (trial.judge(verdict).map { "\(trial.subject) \($0)" }, false)
        } catch {
            return ("\(trial.subject) cannot be read: \(error)", false)
        }
    }

    private static func mustPass(_ verdict: Verdict) -> String? {
        guard verdict.outcome != .passed else { return nil }
        if verdict.outcome != .failed, let error = verdict.diagnostics.first(where: { $0.severity == .error }) {
            return "does not build: \(error.place.map { "\($0.file):\($0.line): " } ?? "")\(error.message)"
        }
        let check: CheckResult? = verdict.checks.first { $0.mismatch != nil }
        return
            "fails '\(check?.id ?? "")': expected \(check?.mismatch?.expected ?? ""); found \(check?.mismatch?.actual ?? "")"
    }

    private static func mustFail(_ verdict: Verdict) -> String? {
        if verdict.outcome == .unsupported { return "uses API that the simulator lacks" }
        return verdict.outcome == .passed ? "passes\(verdict.passedBy.map { ", by the checks of '\($0)'" } ?? "")" : nil
    }

    private static func mustFail(_ verdict: Verdict, as wrong: WrongAnswer) -> String? {
        let failing: String = verdict.checks.first { $0.mismatch != nil }?.id ?? ""
        if failing != wrong.failingCheck { return "first fails '\(failing)', not '\(wrong.failingCheck)'" }
        guard let finding = wrong.finding, verdict.findings.first?.id != finding else { return nil }
        return "gets \(verdict.findings.first.map { "the finding '\($0.id)'" } ?? "no finding"), not '\(finding)'"
    }
}
