import Curriculum
import Support
import Testing

extension TemporaryFolder {
    /// A workspace that stands at this step, with this code in it.
    static func workspace(_ code: LessonCode, lesson: String = "coordinators", step: String = "on-dismiss") throws
        -> TemporaryFolder
    {
        let folder = try TemporaryFolder(code)
        try folder.add([
            ".learn/progress.json": #"{"format":1,"lesson":"\#(lesson)","step":"\#(step)","passed":[],"hints":{}}"#
        ])
        return folder
    }

    /// The tutor, at its first prompt.
    func startTutor(
        at step: String = "on-dismiss", columns: UInt16 = 100, environment: [String: String] = [:], shell: String = ":"
    ) throws -> PseudoTerminal {
        let terminal = try PseudoTerminal(["start"], in: path, columns: columns, environment: environment, shell: shell)
        try terminal.wait(for: "\(step)> ")
        return terminal
    }
}

/// The finished picker, but for the line that sets its delegate.
func codeWithoutDelegate() throws -> LessonCode {
    try Fixture.solution().replacing("picker.delegate = context.coordinator", "")
}
