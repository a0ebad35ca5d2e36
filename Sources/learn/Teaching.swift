import Authoring
import Checking
import Curriculum
import Support
import Terminal

/// The commands for authors of lessons.
enum Teaching {
    static let commands: [CommandSpec] = [
        CommandSpec(
            name: "lesson verify", operand: "LESSON", isOperandRequired: true,
            summary: "Prove a lesson against its own starters, solutions and wrong answers", run: verify)
    ]

    static func verify(_ arguments: Arguments) throws(Failure) -> Int32 {
        let lesson: Lesson = try Catalogue().lesson(arguments.operand ?? "")
        let console: Console = .output
        let reports: [LessonVerifier.Report] = try LessonVerifier(lesson, checker: Checker()).verify { report in
            console.show(
                (report.problems.isEmpty ? StyledText("✓ ", .success) : StyledText("✗ ", .failure))
                    + "\(report.step ?? "rubric")")
            for problem in report.problems {
                console.show(StyledText(problem, .plain).wrapped(to: console.width, first: "    "))
            }
        }
        let count: Int = reports.flatMap(\.problems).count
        console.say(
            count == 0 ? "'\(lesson.id)' is sound." : "'\(lesson.id)' has \(count) problem\(count == 1 ? "" : "s").",
            count == 0 ? .success : .failure)
        return reports.contains(where: \.hasFault) ? 3 : count == 0 ? 0 : 1
    }

}
