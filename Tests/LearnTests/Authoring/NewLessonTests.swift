import Curriculum
import Foundation
import Support
import Testing

struct NewLessonTests {
    @Test(arguments: [([], 2), (["--assignment"], 0)] as [([String], Int)])
    func aNewLessonIsSoundAndNamedAfterItsFolder(flags: [String], steps: Int) throws {
        let folder = try TemporaryFolder()
        let made = try LearnProcess(["lesson", "new", "course/Week 1: Café"] + flags, in: folder.path)
        let command = try #require(made.output.lines.first { $0.contains("lesson verify") })
        let verified = try Shell(command, in: folder.path)
        #expect(verified.status == 0 && !verified.output.contains("note:"), "\(verified.output)")
        let lesson = try Lesson(folder: folder.path / "course/Week 1: Café")
        #expect(lesson.id == "week-1-cafe" && lesson.steps.count == steps)
    }

    @Test func aFolderWithWorkInItIsLeftAlone() throws {
        let folder = try TemporaryFolder(["hw/lesson.yaml": "mine"])
        let run = try LearnProcess("lesson", "new", "hw", in: folder.path)
        #expect(run.status == 2 && run.errors.contains("hw already holds lesson.yaml"))
        #expect(try folder.path.contents() == ["hw/lesson.yaml": Data("mine".utf8)])
    }

    @Test(arguments: [
        (
            "solution/ContentView.swift", "count = 0 }", "cuont = 0 }",
            "hw/solution/ContentView.swift:10: the finished solution does not build"
        ),
        (
            "solution/ContentView.swift", "\"Reset\"", "\"Clear\"",
            "hw/lesson.yaml:23: the finished solution fails 'resets'"
        ),
        (
            "wrong/stops-at-one/ContentView.swift", "count = 1", "count += 1",
            "hw/lesson.yaml:37: the wrong answer 'stops-at-one' passes"
        ),
        (
            "wrong/stops-at-one/ContentView.swift", "count = 1", "count = one",
            "hw/wrong/stops-at-one/ContentView.swift:9: the wrong answer 'stops-at-one' does not build"
        ),
        ("lesson.yaml", "score: 3", "score: 2", "hw/lesson.yaml:37: the wrong answer 'stops-at-one' scores 3, not 2"),
    ])
    func verifyPointsAtTheLineToMend(file: String, old: String, new: String, message: String) throws {
        let assignment = try NewAssignment()
        try assignment.edit(file, old, new)
        let run = try assignment.learn("lesson", "verify", "hw")
        #expect(run.status == 1 && run.output.contains(message), "\(run.output)")
    }

    @Test func verifySaysWhatItCouldNotProve() throws {
        let assignment = try NewAssignment()
        try assignment.edit("lesson.yaml", "wrong:\n  - {", "# {")
        let unproved = try assignment.learn("lesson", "verify", "hw")
        #expect(unproved.status == 0 && unproved.output.contains("note: no wrong answer shows"))
        #expect(unproved.output.contains("hw/wrong/stops-at-one is not listed"))
        (assignment.path / "hw/solution").remove()
        let unsolved = try assignment.learn("lesson", "verify", "hw")
        #expect(unsolved.status == 1 && unsolved.output.contains("hw/lesson.yaml:7: the finished solution is missing"))
    }
}
