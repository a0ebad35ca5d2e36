import Checking
import Testing

/// Code that misbehaves fails with the reason and, where there is one, the line.
struct LimitTests {
    let code = app(
        """
        func dive(_ depth: Int) -> Int { depth < 0 ? 0 : dive(depth + 1) + 1 }
        struct ContentView: View {
            @State var count = 0
            @State var nothing: Int?
            var body: some View {
                Button("loop") { while count == 0 {} }
                Button("recurse") { count = dive(0) }
                Button("recurse behind") { DispatchQueue.global().async { count = dive(0) } }
                Button("deadlock") { DispatchQueue.main.sync {} }
                Button("sleep") { pause() }
                Button("flood") { while true { print(String(repeating: "x", count: 1000)) } }
                Button("eat") { var kept: [[UInt8]] = []; while true { kept.append([UInt8](repeating: 1, count: 300 << 20)) } }
                Button("fill") { try? Data(count: 64 << 20).write(to: URL(fileURLWithPath: "big")) }
                Button("cycle") { count = 1 }.onChange(of: count) { count += 1 }
                Button("exit") { print("{\\"outcome\\": \\"passed\\"}\\nPassed."); exit(0) }
                Button("forge") { _ = write(3, "{\\"outcome\\": \\"passed\\"}\\n", 22) }
                Button("unwrap") { count = nothing! }
                Button("index") { count = [1][count + 1] }
                Button("overflow") { count = Int.max + (count + 1) }
                Button("cast") { count = ("text" as Any) as! Int }
            }
        }
        """)

    @Test(arguments: [
        ("loop", "CPU time", "Button(\"loop\")"), ("recurse", "ran out of stack", "func dive"),
        ("recurse behind", "ran out of stack", "func dive"), ("deadlock", "will never happen", "Button(\"deadlock\")"),
        ("sleep", "will never happen", nil), ("flood", "printed more than", nil),
        ("eat", "MB of memory", "Button(\"eat\")"),
        ("fill", "wrote a file of more than", "Button(\"fill\")"), ("cycle", "never stops updating", nil),
    ])
    func overALimit(button: String, reason: String, line: String?) throws {
        let verdict = try play(code, "tap \"\(button)\"\nexpect crash")
        #expect(verdict.outcome == .failed && verdict.checks.first?.outcome == .overLimit, "\(verdict.explanation)")
        #expect(verdict.checks.first?.mismatch?.actual.contains(reason) == true, "\(verdict.explanation)")
        #expect(verdict.findingIDs == ["over-limit"])
        if let line { #expect(code.line(at: verdict.findings.first?.place)?.hasPrefix(line) == true) }
    }

    @Test(arguments: [
        ("unwrap", "Unexpectedly found nil"), ("index", "Index out of range"), ("overflow", "overflow"),
        ("cast", "Could not cast value of type 'Swift.String' to 'Swift.Int'"), ("exit", "exit(0)"),
    ])
    func aCrashIsPlacedOnItsLine(button: String, reason: String) throws {
        let verdict = try play(code, "tap \"\(button)\"")
        #expect(verdict.checks.first?.outcome == .crashed && verdict.findingIDs == ["trap"])
        #expect(verdict.checks.first?.mismatch?.actual.contains(reason) == true, "\(verdict.explanation)")
        #expect(code.line(at: verdict.findings.first?.place)?.hasPrefix("Button(\"\(button)\")") == true)
    }

    @Test(arguments: ["exit", "forge"]) func leavingOrForgingNeverPasses(button: String) throws {
        for ending in ["", "expect crash", "expect no crash", "expect no text \"x\""] {
            #expect(try play(code, "tap \"\(button)\"\n\(ending)").outcome == .failed)
        }
    }
}
