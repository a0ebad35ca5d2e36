import Checking
import Testing

struct PropertyWrapperTests {
    let code = app(
        #"""
        class Delegate: NSObject, UIApplicationDelegate {
            let greeting = "launched with its own fields"
            func application(
                _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
            ) -> Bool { print(greeting); return true }
        }
        @main struct Demo: App {
            @UIApplicationDelegateAdaptor(Delegate.self) var delegate
            var body: some Scene { WindowGroup { ContentView().preferredColorScheme(.dark) } }
        }
        enum Theme: String { case plain, fancy }
        struct Mirror: View {
            @AppStorage("taps") var taps = 0
            @AppStorage("theme") var theme = Theme.plain
            @AppStorage("nickname") var nickname: String?
            var body: some View { Text("mirror \(taps) \(theme.rawValue) \(nickname ?? "none")") }
        }
        struct ContentView: View {
            enum Field { case name, city }
            @AppStorage("taps") private var taps = 0
            @AppStorage("theme") private var theme = Theme.plain
            @FocusState private var focus: Field?
            @State private var name = ""
            @State private var city = ""
            @Environment(\.scenePhase) var phase
            @Environment(\.colorScheme) var scheme
            var body: some View {
                Mirror()
                Button("Store") { taps += 1; theme = .fancy; print("stored", UserDefaults.standard.integer(forKey: "taps")) }
                TextField("Name", text: $name).focused($focus, equals: .name).onSubmit { focus = .city }
                TextField("City", text: $city).focused($focus, equals: .city).onSubmit { print("city sent") }
                Button("Hide") { focus = nil }
                Text("focus \(focus.map { "\($0)" } ?? "none") \(phase == .active) \(scheme == .dark)")
                    .onAppear { print("appeared"); focus = .name }
            }
        }
        """#)

    @Test func theAppDelegateLaunchesFirst() throws {
        #expect(
            try expectHolds(code, #"expect text "true true""#).printed == ["launched with its own fields", "appeared"])
    }

    @Test func appStorageIsSharedByKey() throws {
        try expectHolds(
            code,
            """
            expect text "mirror 0 plain none"
            tap "Store"
            expect text "mirror 1 fancy none"
            expect output "stored 1"
            """)
    }

    @Test func focusStateMovesTheKeyboardAndFollowsIt() throws {
        try expectHolds(
            code,
            """
            submit
            expect text "focus city"
            submit
            expect output "city sent"
            expect text "focus none"
            tap "City"
            expect text "focus city"
            """)
        #expect(try play(code, "tap \"Hide\"\nsubmit").outcome == .failed)
    }
}
