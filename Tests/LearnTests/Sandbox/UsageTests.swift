import Checking
import Sandbox
import Testing

struct UsageTests {
    @Test func manySmallFilesCountTogether() throws {
        let write = "for name in 0... { try? Data(count: 16 << 20).write(to: URL(fileURLWithPath: \"\\(name % 4)\")) }"
        let code = app("struct ContentView: View { var body: some View { Button(\"fill\") { \(write) } } }")
        #expect(try play(code, "tap \"fill\"").checks.first?.mismatch?.actual.contains("wrote a file") == true)
    }

    /// The threads are made behind the back of the phone's scheduler.
    @Test(arguments: [
        (UsageWatch.maximumThreads / 2, CheckResult.Outcome.passed), (UsageWatch.maximumThreads * 2, .overLimit),
    ])
    func threadsAreCounted(count: Int, outcome: CheckResult.Outcome) throws {
        let code = app(
            """
            typealias Routine = @convention(c) (UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer?
            typealias Create = @convention(c) (UnsafeMutablePointer<pthread_t>, UnsafePointer<pthread_attr_t>, Routine, Int) -> Int32
            struct ContentView: View {
                var body: some View {
                    Button("spawn") {
                        let create = unsafeBitCast(dlsym(dlopen("libc.so.6", RTLD_NOW), "pthread_create"), to: Create.self)
                        var (thread, attributes) = (pthread_t(), pthread_attr_t())
                        pthread_attr_init(&attributes)
                        pthread_attr_setstacksize(&attributes, 128 << 10)
                        for _ in 0..<\(count) { precondition(create(&thread, &attributes, { _ in pause(); return nil }, 0) == 0) }
                    }
                }
            }
            """)
        let verdict = try play(code, "tap \"spawn\"")
        #expect(verdict.checks.first?.outcome == outcome, "\(verdict.explanation)")
        #expect(outcome == .passed || verdict.checks.first?.mismatch?.actual.contains("threads") == true)
    }
}
