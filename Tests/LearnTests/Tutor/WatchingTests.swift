import Foundation
import Support
import Testing

struct WatchingTests {
    @Test func aSaveIsCheckedAndTheHalfTypedLineSurvives() throws {
        let home = try TemporaryFolder.workspace(Fixture.solution())
        let terminal = try home.startTutor()
        terminal.type("stps\u{1B}[D\u{1B}[D")
        try terminal.wait(for: "stps")
        // This saves by renaming, as many editors do.
        try home.add(codeWithoutDelegate())
        let shown = try terminal.wait(for: "on-dismiss> stps").asRead
        for text in ["error[delegate-not-set]", "^^^", "= try:", "[Cancel] Photos", "Not passed."] {
            #expect(shown.contains(text))
        }
        #expect(try terminal.enter("e", until: "on-dismiss").contains("14. "))
    }

    @Test func aWaitingCompilerCopesWithAnOddOrDeletedCache() throws {
        let home = try TemporaryFolder.workspace(Fixture.solution())
        let cache = try TemporaryFolder()
        let root = cache.path / #"a "b" \c"#
        let terminal = try home.startTutor(environment: ["XDG_CACHE_HOME": root.string])
        for label in ["One", "Two", "Three"] {
            if label == "Three" { root.remove() }
            try home.add([
                "ContentView.swift": #require(Fixture.solution().replacing("Select Image", label)["ContentView.swift"])
            ])
            let shown = try terminal.wait(for: "on-dismiss> ")
            #expect(shown.contains("Passed."), "\(shown)")
        }
    }

    @Test func aSaveThatKeepsTheSizeAndTheTimeIsSeen() throws {
        let home = try TemporaryFolder.workspace(Fixture.solution())
        let terminal = try PseudoTerminal(["check", "--watch"], in: home.path)
        #expect(try terminal.wait(for: "Waiting").contains("Passed."))
        let file = home.path / "ImagePicker.swift"
        var status = stat()
        stat(file.string, &status)
        let text = try file.readText().replacingOccurrences(of: "WithInfo", with: "Withinfo")
        try FileHandle(forWritingAtPath: file.string)?.write(contentsOf: Data(text.utf8))
        utimensat(AT_FDCWD, file.string, [status.st_atim, status.st_mtim], 0)
        #expect(try terminal.wait(for: "Waiting").contains("delegate-method-near-miss"))
        terminal.type("\u{3}", afterPrompt: false)
        #expect(terminal.waitForExit() == SIGINT)
    }

    @Test func aSavePutsTheNewAppOnThePhone() throws {
        let home = try TemporaryFolder(app(#"struct ContentView: View { var body: some View { Text("One") } }"#))
        let terminal = try PseudoTerminal(["run"], in: home.path)
        try terminal.wait(for: "phone> ")
        try home.add(app("struct ContentView: View {"))
        #expect(try terminal.wait(for: "phone> ").contains("still has the app"))
        try home.add(app(#"struct ContentView: View { var body: some View { Text("Two") } }"#))
        #expect(try terminal.wait(for: "phone> ").contains("Two"))
    }

    @Test func controlCStopsACheckOrClearsTheLine() throws {
        let home = try TemporaryFolder.workspace(Fixture.solution())
        let terminal = try home.startTutor()
        let endless = try Fixture.solution().replacing(
            "return picker", "while picker.delegate != nil {}; return picker")
        try home.add(endless)
        try terminal.wait(for: "saved")
        terminal.type("\u{3}")
        #expect(try terminal.wait(for: "on-dismiss> ").contains("Stopped."))
        terminal.type("quit")
        try terminal.wait(for: "quit")
        terminal.type("\u{3}")
        try terminal.wait(for: "on-dismiss> ")
        // The stopped compile was not kept as a failed one.
        #expect(try terminal.enter("run", until: "phone").contains("Select Image"))
    }

    @Test(arguments: [SIGTERM, SIGHUP, 0])
    func theTerminalIsRestored(signal: Int32) throws {
        let home = try TemporaryFolder.workspace(Fixture.solution())
        let terminal = try home.startTutor()
        terminal.type(signal == 0 ? "\u{4}" : "x")
        if signal != 0 { kill(terminal.process, signal) }
        #expect(terminal.waitForExit() == signal)
        #expect(terminal.isInLineMode)
    }
}
