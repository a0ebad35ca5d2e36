import Support

/// What can be typed at the tutor's prompt.
struct TutorCommand: Sendable {
    static let all: [TutorCommand] = [
        TutorCommand("check", "Build your code and check this step") { tutor throws(Failure) in
            try tutor.checkAndAdvise()
        },
        TutorCommand("run", "Use your app on the phone") { tutor throws(Failure) in try tutor.usePhone() },
        TutorCommand("hint", "Get the next hint") { tutor throws(Failure) in try tutor.hint() },
        TutorCommand("next", "Go on, once this step passes") { tutor throws(Failure) in try tutor.next() },
        TutorCommand("prev", "Go back a step; your code stays as it is") { tutor throws(Failure) in
            try tutor.move(by: -1)
        },
        TutorCommand("skip", "Go on without passing") { tutor throws(Failure) in try tutor.move(by: 1) },
        TutorCommand("show", "Show this step again") { tutor throws(Failure) in try tutor.showStep() },
        TutorCommand("steps", "List the steps") { tutor in tutor.listSteps() },
        TutorCommand("solution", "Show this step's solution") { tutor throws(Failure) in try tutor.showSolution() },
        TutorCommand("solution apply", "Write the solution into your files") { tutor throws(Failure) in
            try tutor.applySolution()
        },
        TutorCommand("reset", "Put your files back to the start of this step") { tutor throws(Failure) in
            try tutor.reset()
        },
        TutorCommand("undo", "Take back the last `solution apply` or `reset`") { tutor throws(Failure) in
            try tutor.undo()
        },
        TutorCommand("help", "List these commands") { tutor in tutor.showHelp() },
        TutorCommand("quit", "Leave; your progress is saved") { tutor in tutor.isFinished = true },
    ]

    let name: String
    let summary: String
    let perform: @Sendable (Tutor) throws(Failure) -> Void

    private init(_ name: String, _ summary: String, perform: @escaping @Sendable (Tutor) throws(Failure) -> Void) {
        self.name = name
        self.summary = summary
        self.perform = perform
    }
}
