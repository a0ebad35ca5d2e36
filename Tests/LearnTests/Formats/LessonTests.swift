import Curriculum
import Foundation
import Support
import Testing

struct LessonTests {
    /// A copy of the sample lesson, with some text in one file replaced.
    func sample(_ file: String, _ old: String, _ new: String) throws -> TemporaryFolder {
        let (source, folder) = (Fixture.samples / "lesson-format-1", try TemporaryFolder())
        for name in try FileManager.default.subpathsOfDirectory(atPath: source.string)
        where (source / name).kind == .file {
            let text = try (source / name).readText()
            try folder.add([name: name == file ? text.replacingOccurrences(of: old, with: new) : text])
        }
        return folder
    }

    @Test(
        arguments: try Catalogue().lessons().map(\.id) + [
            (Fixture.samples / "lesson-format-1").string, (Fixture.samples / "assignment-format-1").string,
        ])
    func isSound(lesson: String) throws {
        let run = try LearnProcess("lesson", "verify", lesson)
        #expect(run.status == 0, "\(run.output)\(run.errors)")
    }

    @Test func everyBuiltInStepHasHintsAndAWrongAnswer() throws {
        let steps = try Catalogue().lessons().flatMap(\.steps)
        #expect(steps.count >= 34 && steps.allSatisfy { $0.hints.count >= 2 && !$0.wrongAnswers.isEmpty })
    }

    @Test(arguments: [
        ("lesson.yaml", "format: 1", "format: 2", "lesson.yaml:1: This lesson is in format 2"),
        ("lesson.yaml", "points:", "pionts:", "lesson.yaml:20: Unknown key 'pionts'. Did you mean 'points'?"),
        ("lesson.yaml", "expect text \"Count 1\"", "expect Count", "lesson.yaml:24: Unknown expectation 'count'."),
        ("lesson.yaml", "needs: has-state", "needs: counts", "lesson.yaml:21: Unknown earlier check 'counts'."),
        (
            "lesson.yaml", "rubric: [has-state, counts]", "rubric: [counts, has-state]",
            "lesson.yaml:7: 'has-state' has to be listed before"
        ),
        ("lesson.yaml", "steps: [count]", "steps: [../count]", "lesson.yaml:6: '../count' is not an id."),
        ("lesson.yaml", "host: CounterHost", "host: Nobody", "Nobody.swift does not exist."),
        ("lesson.yaml", "order: 1", "order: &a [*a]", "too deeply nested"),
        ("steps/count/step.yaml", "title: Count", "title: [Count", "step.yaml:2: This is not valid YAML"),
    ])
    func anAuthorsErrorNamesItsFileAndLine(file: String, old: String, new: String, message: String) throws {
        let folder = try sample(file, old, new)
        let run = try LearnProcess("lesson", "verify", folder.path.string)
        #expect(run.status == 2 && run.errors.contains(message), "\(run.errors)")
    }

    @Test func aNewcomerStartsInALessonThatHasSteps() throws {
        let lessons = try Catalogue().lessons()
        #expect(lessons.first?.steps.isEmpty == false && lessons.last?.steps.isEmpty == true)
    }

    @Test(arguments: [
        ("steps/count/solution/Counter.swift", "+= 1", "+= 2", "lesson.yaml:24: its solution fails 'counts'"),
        ("steps/count/step.yaml", "finding: trap", "finding: trapp", "step.yaml:6: Unknown finding 'trapp'"),
        (
            "starter/Counter.swift", "Text(\"Count 0\")\n    }",
            "Button(\"Count \\(n)\") { n += 1 } }\n@State var n = 0", "its starting code passes"
        ),
        ("steps/count/step.yaml", "finding: trap", "finding: over-limit", "gets the finding 'trap', not 'over-limit'"),
        ("steps/count/step.yaml", "fails: counts", "fails: has-state", "first fails 'counts', not 'has-state'"),
    ])
    func verifyCatchesALessonThatContradictsItself(file: String, old: String, new: String, message: String) throws {
        let folder = try sample(file, old, new)
        let run = try LearnProcess("lesson", "verify", folder.path.string)
        #expect(run.status == 1 && run.output.contains(message), "\(run.output)")
    }
}
