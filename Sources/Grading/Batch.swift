import Checking
import Curriculum
import Project
import Support
import Synchronization

/// A submission and its verdict, without the screens and events that would fill memory for a large class.
package struct GradedSubmission: Sendable {
    package let submission: Submission
    package let result: VerdictJSON
    let sourceDigest: String?
}

/// Marks a class against a lesson's rubric.
package struct Batch: Sendable {
    private let lesson: Lesson
    private let checker: Checker

    package init(lesson: Lesson, checker: Checker) {
        var serial: Checker = checker
        serial.jobs = 1
        self.lesson = lesson
        self.checker = serial
    }

    /// The results come in the submissions' order. `progress` hears of each as it ends, with the number done so far.
    package func grade(
        _ submissions: [Submission], jobs: Int, progress: @escaping @Sendable (Int, GradedSubmission) -> Void
    ) -> [GradedSubmission] {
        let done: Mutex<Int> = Mutex(0)
        return Parallel.map(submissions, jobs: jobs) { submission in
            let graded: GradedSubmission = grade(submission)
            done.withLock { count in
                count += 1
                progress(count, graded)
            }
            return graded
        }
    }

    private func grade(_ submission: Submission) -> GradedSubmission {
        func ungraded(_ outcome: Verdict.Outcome, _ reason: String) -> GradedSubmission {
            let verdict: Verdict = Verdict(
                lesson: lesson.id, step: nil, outcome: outcome, maxScore: lesson.rubric.checks.maxScore,
                reason: reason)
            return GradedSubmission(submission: submission, result: VerdictJSON(verdict), sourceDigest: nil)
        }
        guard submission.path.kindWithoutFollowingLinks != .link else {
            return ungraded(.unreadable, "It is a link, and links are not followed.")
        }
        do {
            let app: FoundApp = try SourceFinder.app(in: submission.path)
            guard !app.sources.isEmpty else { return ungraded(.empty, "It holds no Swift file.") }
            let project: Project = try Project(app)
            return GradedSubmission(
                submission: submission, result: VerdictJSON(checker.check(project, lesson: lesson, step: nil)),
                sourceDigest: project.digest.hex)
        } catch {
            return ungraded(.unreadable, error.description)
        }
    }
}
