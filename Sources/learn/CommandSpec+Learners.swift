extension CommandSpec {
    static let forLearners: [CommandSpec] = [
        CommandSpec(
            name: "start", operand: "LESSON",
            options: [
                Option(
                    name: "workspace", value: "DIR",
                    summary: "Where your files go (default: this workspace, or ./learn-LESSON)")
            ],
            summary: "Start a lesson, or go on with it",
            examples: [
                ("learn start", "Start the first lesson, or resume the workspace that you are in"),
                ("learn start text-field --workspace fields", "Work on another lesson, in a folder of your choice"),
            ], run: Learning.start),
        CommandSpec(name: "list", options: [json], summary: "List the built-in lessons", run: Learning.list),
        CommandSpec(
            name: "check", operand: "PATH",
            options: [
                Option(
                    name: "lesson", value: "LESSON",
                    summary: "A built-in lesson or a lesson's folder; needed outside a workspace"),
                Option(
                    name: "step", value: "STEP",
                    summary: "The step to check (default: the workspace's step, or the rubric)"), json,
                Option(name: "watch", summary: "Check again at every save, until Ctrl-C"),
                Option(name: "junit", value: "FILE", summary: "Also write the result as JUnit XML"),
            ],
            summary: "Check the code in a folder",
            examples: [
                ("learn check --watch", "Check this workspace's step at every save"),
                ("learn check MyApp --lesson coordinators --junit result.xml", "Mark an Xcode project in CI"),
            ], run: Judging.check),
        CommandSpec(
            name: "run", operand: "PATH",
            options: [
                Option(
                    name: "root", value: "VIEW",
                    summary: "The view to start in (default: the app's entry point, or ContentView)"),
                Option(
                    name: "script", value: "FILE",
                    summary: "Play this script, or - for standard input, instead of opening a prompt"), json,
            ],
            summary: "Use an app on the phone",
            examples: [
                ("learn run MyApp", "Use the app at a prompt"),
                ("learn run --script replay.txt", "Play a script, and say whether it holds"),
            ], run: Judging.run),
        CommandSpec(
            name: "explain", operand: "ID", summary: "Tell the story behind a finding, or list the findings",
            examples: [("learn explain delegate-not-set", "Why a picker closes without a photo")], run: Learning.explain
        ),
        CommandSpec(name: "hint", summary: "Show the next hint for this workspace's step", run: Learning.hint),
        CommandSpec(
            name: "solution",
            options: [Option(name: "apply", summary: "Write it into your files, keeping a copy for undo")],
            summary: "Show the solution of this workspace's step", run: Learning.solution),
        CommandSpec(
            name: "reset", summary: "Put this workspace's files back to the start of its step", run: Learning.reset),
        CommandSpec(name: "undo", summary: "Take back the last reset or applied solution", run: Learning.undo),
    ]

    private static let json: Option = Option(name: "json", summary: "Print the result as JSON")
}
