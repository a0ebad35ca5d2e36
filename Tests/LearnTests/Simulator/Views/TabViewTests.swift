import Checking
import Testing

struct TabViewTests {
    let code = app(
        #"""
        struct Counter: View {
            let name: String
            @State var count = 0
            var body: some View {
                NavigationStack {
                    Button("\(name) count \(count)") { count += 1 }
                        .onAppear { print("appear", name) }.onDisappear { print("disappear", name) }
                }
            }
        }
        struct ContentView: View {
            @State var tab = "b"
            var body: some View {
                Button("Jump from \(tab)") { tab = "c" }
                TabView(selection: $tab) {
                    Counter(name: "a").tabItem { Label("One", systemImage: "star") }.tag("a")
                    Counter(name: "b").tag("b").tabItem { Text("Two") }
                    Tab("Three", systemImage: "circle", value: "c") {
                        TabView { ForEach(1..<3) { Text("page \($0)") } }.tabViewStyle(.page(indexDisplayMode: .never))
                    }
                }
            }
        }
        """#)

    @Test func onlyTheSelectedTabAppearsAndEachKeepsItsState() throws {
        let verdict = try expectHolds(
            code,
            """
            expect no text "a count"
            tap "b count"
            tap "One"
            expect text "Jump from a"
            tap "Two"
            expect text "b count 1"
            """)
        #expect(verdict.printed.filter { $0.hasPrefix("appear") } == ["appear b", "appear a", "appear b"])
        #expect(verdict.printed.filter { $0.hasPrefix("disappear") } == ["disappear b", "disappear a"])
    }

    @Test func stateSelectsATabAndPagesAreSwiped() throws {
        try expectHolds(
            code,
            """
            tap "Jump"
            expect no text "page 2"
            tap "Next page"
            expect text "page 2"
            """)
    }
}
