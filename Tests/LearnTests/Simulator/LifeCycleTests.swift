import Checking
import DeviceProtocol
import Testing

/// Rules L1 to L10 and P1 to P8 of docs/ios-rules.md.
struct LifeCycleTests {
    let code = app(
        """
        struct Wrapper: UIViewControllerRepresentable {
            var value = 0
            func makeCoordinator() -> Keeper { print("coordinator"); return Keeper() }
            func makeUIViewController(context: Context) -> UIViewController {
                print("make")
                let controller = UIViewController()
                let label = UILabel()
                label.text = "made with \\(value)"
                controller.view.addSubview(label)
                return controller
            }
            func updateUIViewController(_ controller: UIViewController, context: Context) { print("update", value) }
            static func dismantleUIViewController(_ controller: UIViewController, coordinator: Keeper) { print("dismantle") }
        }
        class Keeper { deinit { print("freed") } }
        struct ContentView: View {
            @State var value = 0
            @State var other = 0
            @State var id = 0
            @State var isShown = true
            var body: some View {
                if isShown { Wrapper(value: value).id(id) }
                Button("value") { value += 1 }
                Button("other \\(other)") { other += 1 }
                Button("id") { id += 1 }
                Button("hide") { isShown = false }
            }
        }
        """)

    @Test("L1, L3, L10") func coordinatorThenMakeThenUpdate() throws {
        let verdict = try expectHolds(code, #"expect controllers "UIHostingController > UIViewController""#)
        #expect(verdict.printed == ["coordinator", "make", "update 0"])
    }

    @Test("L2, L4, L5, L6, L9") func onlyAChangeUpdatesAndNothingRemakes() throws {
        let verdict = try expectHolds(code, "tap \"other\"\ntap \"value\"\nexpect text \"made with 0\"")
        #expect(verdict.printed == ["coordinator", "make", "update 0", "update 1"])
    }

    @Test("L7, L8") func removalDismantlesOnceAndLetsGo() throws {
        #expect(try expectHolds(code, #"tap "hide""#).printed.dropFirst(3) == ["dismantle", "freed"])
    }

    @Test("L8, L9") func aNewIdentityStartsAgain() throws {
        let verdict = try expectHolds(code, "tap \"value\"\ntap \"id\"\nexpect text \"made with 1\"")
        #expect(
            verdict.printed.dropFirst(4).filter { $0 != "freed" } == ["dismantle", "coordinator", "make", "update 1"])
    }

    @Test("L7") func anInstanceMethodIsNotTheDismantleRequirement() throws {
        let verdict = try expectHolds(
            code.replacing("static func dismantle", "func dismantle"), "tap \"hide\"\nexpect no call \"dismantle\"")
        #expect(
            verdict.run?.events.contains(
                .defaultRan(method: "dismantleUIViewController(_:coordinator:)", delegate: nil)) == true)
    }

    @Test("L5") func aBindingOrEnvironmentValueUpdatesOnlyOnceRead() throws {
        let code = app(
            """
            struct Reader: UIViewRepresentable {
                @Binding var value: Int
                let reads: Bool
                func makeUIView(context: Context) -> UIView { UIView() }
                func updateUIView(_ view: UIView, context: Context) {
                    print(reads ? "read \\(value) \\(context.environment.isEnabled)" : "blind")
                }
            }
            struct Lock<Content: View>: View {
                @State var isLocked = false
                let content: Content
                var body: some View { content.disabled(isLocked); Button("lock") { isLocked = true } }
            }
            struct ContentView: View {
                @State var value = 0
                var body: some View {
                    Lock(content: Reader(value: $value, reads: true))
                    Reader(value: $value, reads: false)
                    Button("add") { value += 1 }
                }
            }
            """)
        let verdict = try expectHolds(code, "tap \"add\"\ntap \"lock\"")
        #expect(verdict.printed == ["read 0 true", "blind", "read 1 true", "read 1 false"])
    }

    @Test("P1 to P6") func theParentCopyKeepsItsFirstValuesAndItsFirstTarget() throws {
        let code = app(
            """
            struct Poker: UIViewRepresentable {
                @Environment(\\.isEnabled) var isEnabled
                @Binding var count: Int
                let plain: Int
                class Coordinator: NSObject {
                    let parent: Poker
                    init(_ parent: Poker) { self.parent = parent }
                    @objc func poke() {
                        parent.count += 1
                        print("poked", parent.count, parent.plain, parent.isEnabled)
                    }
                }
                func makeCoordinator() -> Coordinator { Coordinator(self) }
                func makeUIView(context: Context) -> UIButton {
                    let button = UIButton(type: .system)
                    button.setTitle("poke", for: .normal)
                    button.addTarget(context.coordinator, action: #selector(Coordinator.poke), for: .touchUpInside)
                    return button
                }
                func updateUIView(_ view: UIButton, context: Context) { print("update", context.coordinator.parent.count) }
            }
            struct ContentView: View {
                @State var first = 0
                @State var second = 0
                var body: some View {
                    Text("\\(first) and \\(second)")
                    Poker(count: first == 0 ? $first : $second, plain: first).environment(\\.isEnabled, first == 0)
                }
            }
            """)
        let verdict = try expectHolds(code, "tap \"poke\"\ntap \"poke\"\nexpect text \"2 and 0\"\nexpect no warning")
        #expect(verdict.printed == ["update 0", "poked 1 0 true", "update 0", "poked 2 0 true", "update 0"])
    }

    @Test("P7, P8") func aWrapperThatIsNotInstalledGivesTheDefault() throws {
        try expectHolds(
            app(
                """
                class Helper { @Environment(\\.presentationMode) var mode; @Environment(\\.isEnabled) var isEnabled }
                struct ContentView: View {
                    @State var isShown = true
                    var body: some View {
                        Text("under").sheet(isPresented: $isShown) {
                            Button("close") { print(Helper().isEnabled); Helper().mode.wrappedValue.dismiss() }.disabled(false)
                        }
                    }
                }
                """),
            """
            tap "close"
            expect sheet
            expect output "true"
            expect warning "Accessing Environment<Bool>'s value outside of being installed on a View. \
            This will always read the default value and will not update."
            """)
    }
}
