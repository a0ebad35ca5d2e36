import Checking
import Curriculum
import Grading
import Sandbox
import Support
import Terminal

/// The command that marks a class.
enum Marking {
    static let commands: [CommandSpec] = [
        CommandSpec(
            name: "grade", operand: "DOWNLOAD", isOperandRequired: true,
            options: [
                .init(name: "lesson", value: "LESSON", isRequired: true, summary: "The lesson whose rubric is marked"),
                .init(name: "out", value: "DIR", isRequired: true, summary: "Where grades.csv and results.json go"),
                .init(name: "jobs", value: "N", summary: "How many to grade at a time (default: one for each core)"),
                .init(name: "allow-unconfined", summary: "Go on where the kernel lacks Landlock"),
            ],
            summary: "Mark a folder that holds one folder for each student", run: grade)
    ]

    private static let allowedJobs: ClosedRange<Int> = 1...64

    static func grade(_ arguments: Arguments) throws(Failure) -> Int32 {
        let lesson: Lesson = try Catalogue().lesson(arguments["lesson"] ?? "")
        let output: FilePath = FilePath(arguments["out"] ?? "")
        guard let jobs = arguments["jobs"].map({ Int($0) }) ?? min(Parallel.cores, allowedJobs.upperBound),
            allowedJobs.contains(jobs)
        else {
            throw .input("--jobs takes a number from \(allowedJobs.lowerBound) to \(allowedJobs.upperBound).")
        }
        let download: ClassDownload = try ClassDownload(at: arguments.path, excluding: output)
        guard isFileSystemConfined || arguments.has("allow-unconfined") else {
            throw .fault(
                "This kernel has no Landlock, so a submission could read and change any file that you can, including other "
                    + "submissions and the marks. Pass --allow-unconfined to go on anyway.")
        }
        let checker: Checker = try Checker()
        try output.makeFolder(mode: 0o700)
        for name in download.ignored { Console.errors.show("Ignored \(name): it is not a student's folder.") }
        let graded: [GradedSubmission] = Batch(lesson: lesson, checker: checker).grade(download.submissions, jobs: jobs)
        { done, entry in
            Console.errors.show(
                "[\(done)/\(download.submissions.count)] \(entry.submission.student): \(summary(of: entry.result))")
        }
        try (output / "results.json").write(
            ResultsFile(graded, lesson: lesson, swiftVersion: checker.swiftVersion()).json())
        try (output / "grades.csv").write(GradesSheet.text(for: graded, lesson: lesson))
        let passed: Int = graded.count { $0.result.outcome == .passed }
        Console.output.show(
            "Graded \(graded.count), of which \(passed) passed. Wrote \(output / "grades.csv") and \(output / "results.json")."
        )
        for entry in graded where entry.result.score == nil {
            Console.output.show(
                StyledText("No mark", .warning) + " for \(entry.submission.student): \(summary(of: entry.result))")
        }
        return graded.contains { $0.result.outcome == .error } ? 3 : 0
    }

    private static func summary(of result: VerdictJSON) -> String {
        result.outcome.rawValue + (result.score.map { ", \($0.asPoints)/\(result.maxScore.asPoints)" } ?? "")
            + (result.reason.map { ". \($0)" } ?? "")
    }
}
