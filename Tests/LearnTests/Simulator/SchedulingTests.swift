import Testing

struct SchedulingTests {
    let code = app(
        """
        actor Tally { var sum = 0; func add(_ value: Int) { sum += value } }
        struct ContentView: View {
            var body: some View {
                Button("timers") {
                    let start = Date()
                    let log = { (name: String) in print(name, (Date().timeIntervalSince(start) * 10).rounded() / 10) }
                    DispatchQueue.main.asyncAfter(deadline: .now() + 1) { log("after") }
                    DispatchQueue.global().asyncAfter(wallDeadline: .now() + 0.2) { log("wall") }
                    Task { try await Task.sleep(nanoseconds: 300_000_000); log("sleep") }
                    Task { try await Task.sleep(for: .seconds(0.4), tolerance: .seconds(0.1)); log("tolerant") }
                    Timer.scheduledTimer(withTimeInterval: 0.5, repeats: false) { _ in log("timer") }
                    DispatchQueue.global().async { Thread.sleep(forTimeInterval: 0.6); log("thread") }
                    let source = DispatchSource.makeTimerSource(queue: .main)
                    source.schedule(deadline: .now() + 0.7, repeating: 0.1)
                    source.setEventHandler { log("source"); source.cancel() }
                    source.resume()
                    let item = DispatchWorkItem { log("cancelled item") }
                    DispatchQueue.main.asyncAfter(deadline: .now() + 0.1, execute: item)
                    item.cancel()
                    DispatchQueue.main.asyncAfter(deadline: .now() + 100) { log("late") }
                }
                Button("blocking") {
                    let semaphore = DispatchSemaphore(value: 0)
                    DispatchQueue.global().async { usleep(500); print("signal", Thread.isMainThread); semaphore.signal() }
                    semaphore.wait()
                    print(semaphore.wait(timeout: .now() + 5) == .timedOut)
                    let serial = DispatchQueue(label: "serial", qos: .utility)
                    serial.async { sleep(1); print("first") }
                    serial.async { dispatchPrecondition(condition: .onQueue(serial)); print("second") }
                    print(serial.sync { "third" })
                    let wide = DispatchQueue(label: "wide", qos: .userInitiated, attributes: .concurrent)
                    let group = DispatchGroup()
                    let lock = NSLock()
                    wide.async(group: group) { semaphore.wait(); lock.lock(); print("locked"); lock.unlock() }
                    wide.async(group: group) { lock.lock(); semaphore.signal(); sleep(1); print("unlocking"); lock.unlock() }
                    group.wait()
                    let operations = OperationQueue()
                    operations.addOperation { print("operation") }
                    operations.waitUntilAllOperationsAreFinished()
                    DispatchQueue.concurrentPerform(iterations: 2) { print("part", $0) }
                    let item = DispatchWorkItem { print("item") }
                    item.notify(queue: .main) { print("item done") }
                    wide.async(execute: item)
                    item.wait()
                    group.enter()
                    group.notify(queue: .main) { print("notified") }
                    Thread.detachNewThread { print(DispatchQueue.main.sync { Thread.isMainThread }); group.leave() }
                }
                Button("tasks") {
                    Task.detached {
                        let tally = Tally()
                        await withTaskGroup(of: Void.self) { group in
                            for value in 1...100 { group.addTask { await Task.yield(); await tally.add(value) } }
                        }
                        let sum = await tally.sum
                        await MainActor.run { MainActor.assumeIsolated { print(sum, Thread.isMainThread) } }
                    }
                }
                Button("chance") { print(Int.random(in: 0...1_000_000_000), UUID(), Array(Set(1...20)), Date()) }
            }
        }
        """)

    @Test func timersWithinASecondRunAndWaitGoesFurther() throws {
        let verdict = try expectHolds(
            code, "tap \"timers\"\nexpect output \"after\"\nexpect no output \"late\"\nwait 100s")
        #expect(
            verdict.printed == [
                "wall 0.2", "sleep 0.3", "tolerant 0.4", "timer 0.5", "thread 0.6", "source 0.7", "after 1.0",
                "late 100.0",
            ])
    }

    @Test func threadsThatBlockTakeTurns() throws {
        #expect(
            try expectHolds(code, "tap \"blocking\"").printed == [
                "signal false", "true", "first", "second", "third", "unlocking", "locked", "operation", "part 0",
                "part 1",
                "item", "item done", "true", "notified",
            ])
    }

    @Test func tasksAndActors() throws {
        #expect(try expectHolds(code, "tap \"tasks\"").printed == ["5050 true"])
    }

    @Test func chanceAndTheDateAreTheSameInEveryRun() throws {
        let runs = try (0..<5).map { _ in try expectHolds(code, "tap \"chance\"\ntap \"chance\"").printed }
        #expect(Set(runs).count == 1)
        #expect(Set(runs[0].map { $0.prefix(20) }).count == 2)
    }

    @Test func aCancelledTimerStaysCancelledWhenItIsScheduledAgain() throws {
        let body = """
            Text("a").onAppear {
                let timer = DispatchSource.makeTimerSource()
                timer.cancel()
                timer.schedule(deadline: .now())
                print(timer.isCancelled)
            }
            """
        #expect(try expectHolds(SampleApp.view(body).code, "").printed == ["true"])
    }
}
