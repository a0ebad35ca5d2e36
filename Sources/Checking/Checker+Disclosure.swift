import Curriculum
import Project

extension Checker {
    /// What a student may read of a verdict on the rubric. Nothing in it comes from a hidden check's run.
    package func disclosing(_ whole: Verdict, on project: Project, lesson: Lesson) -> Verdict {
        let shown: [Check] = lesson.rubric.checks.filter { !$0.isHidden }
        guard shown.count < lesson.rubric.checks.count, whole.outcome != .error else { return whole }
        // A fallback's results take the place of the failed build, which is what the student needs explained.
        guard whole.outcome != .doesNotCompile, !shown.isEmpty else {
            return checkAgain(project, lesson: lesson, after: whole)
        }
        var partial: Verdict = Verdict(lesson: whole.lesson, step: nil, outcome: .failed, maxScore: shown.maxScore)
        partial.checks = whole.checks.filter { result in shown.contains { $0.id == result.id } }
        Examination(project, checker: self).assess(&partial, expectedFindings: [])
        return partial
    }

    private func checkAgain(_ project: Project, lesson: Lesson, after whole: Verdict) -> Verdict {
        var visible: Verdict = check(project, lesson: lesson.withVisibleRubric, step: nil)
        // Errors in a student's own files are no secret, though only a hidden check may have built them.
        if whole.outcome == .doesNotCompile && [.passed, .failed].contains(visible.outcome) {
            (visible.outcome, visible.diagnostics) = (.doesNotCompile, whole.diagnostics.filter { $0.place != nil })
        }
        return visible
    }
}
