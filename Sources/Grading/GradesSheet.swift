import Checking
import Curriculum

/// `grades.csv`: a row for each student and a column for each check.
package enum GradesSheet {
    package static func text(for graded: [GradedSubmission], lesson: Lesson) -> String {
        let checks: [String] = lesson.rubric.checks.map(\.id)
        let rows: [[String]] = graded.map { entry in
            let result: VerdictJSON = entry.result
            return [
                entry.submission.student, entry.submission.id ?? "", result.outcome.rawValue,
                result.score?.asPoints ?? "",
                result.maxScore.asPoints, String(entry.submission.isLate),
            ] + checks.map { result.points(forCheck: $0)?.asPoints ?? "" }
        }
        return ([["student", "id", "outcome", "score", "max_score", "late"] + checks] + rows)
            .map { $0.map(cell).joined(separator: ",") + "\n" }.joined()
    }

    /// An apostrophe keeps a spreadsheet from running a name as a formula.
    private static func cell(_ text: String) -> String {
        let opening: Unicode.Scalar? = text.unicodeScalars.first { !$0.properties.isWhitespace }
        let inert: String = opening.map("=+-@".unicodeScalars.contains) == true ? "'" + text : text
        guard inert.unicodeScalars.contains(where: ",;\"\t\r\n".unicodeScalars.contains) else { return inert }
        return "\"" + inert.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined() + "\""
    }
}
