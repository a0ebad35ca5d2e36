import Checking
import Curriculum
import Support

/// `results.json`: every verdict, with what is needed to repeat the run.
package struct ResultsFile: Encodable {
    private struct Entry: Encodable {
        private struct Student: Encodable {
            let student: String
            @Nullable var id: String?
            let late: Bool
            @Nullable var sourceHash: String?
        }

        let graded: GradedSubmission

        /// Both write into the one object.
        func encode(to encoder: any Encoder) throws {
            let submission: Submission = graded.submission
            try graded.result.encode(to: encoder)
            try Student(
                student: submission.student, id: submission.id, late: submission.isLate, sourceHash: graded.sourceDigest
            )
            .encode(to: encoder)
        }
    }

    private let schema: Int = VerdictJSON.currentSchema
    private let learnVersion: String = Installation.version
    private let swiftVersion: String
    private let lesson: String
    private let lessonHash: String
    private let submissions: [Entry]

    package init(_ graded: [GradedSubmission], lesson: Lesson, swiftVersion: String) throws(Failure) {
        self.swiftVersion = swiftVersion
        self.lesson = lesson.id
        lessonHash = try lesson.digest().hex
        submissions = graded.map(Entry.init)
    }
}
