import Testing

struct ControlTests {
    let code = app(
        """
        struct Notes: UIViewRepresentable {
            @Binding var text: String
            class Coordinator: NSObject, UITextViewDelegate {
                @Binding var text: String
                init(text: Binding<String>) { _text = text }
                func textViewDidChange(_ view: UITextView) { text = view.text }
                func textView(_ view: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool { text != "x" }
            }
            func makeCoordinator() -> Coordinator { Coordinator(text: $text) }
            func makeUIView(context: Context) -> UITextView {
                let view = UITextView()
                view.delegate = context.coordinator
                return view
            }
            func updateUIView(_ view: UITextView, context: Context) { view.text = text }
        }
        struct ContentView: View {
            @State var notes = ""
            @State var name = ""
            @State var level = 0.0
            @State var isOn = false
            @State var isAsking = false
            @State var isWarning = false
            var body: some View {
                VStack {
                    HStack { Text("Notes"); Notes(text: $notes) }
                    TextField("Name", text: $name).onSubmit { print("submitted", name) }
                    HStack { Text("Level"); Slider(value: $level, in: 0...10, step: 2) }
                    Toggle("Power", isOn: $isOn)
                    Button("Save") {}.disabled(!isOn)
                    Button("Save All") { isAsking = true }
                    Text("secret").opacity(0)
                    Text("[\\(notes)] \\(level)").onTapGesture { print("tapped") }
                }
                .confirmationDialog("Which?", isPresented: $isAsking) {
                    Button("First") {}
                    Button("Second") { isWarning = true }
                }
                .alert("Careful", isPresented: $isWarning) {}
            }
        }
        """)

    @Test func fieldsSlidersAndSwitches() throws {
        try expectHolds(
            code,
            """
            type "axb" into "Notes"
            submit
            slide "Level" 0.55
            expect text "[ab\\n] 6.0"
            type "Ada" into "name"
            submit
            expect output "submitted Ada"
            expect no keyboard
            expect disabled "save"
            toggle "Power"
            expect enabled " Save "
            expect no text "secret"
            tap "Nothing" or "6.0"
            expect output "tapped"
            """)
    }

    @Test func aDialogLeadsToAnAlert() throws {
        try expectHolds(
            code,
            "open dialog\nexpect text \"Cancel\"\nchoose 2\nexpect no dialog\nexpect alert\ntap \"OK\"\nexpect no alert"
        )
    }

    @Test(arguments: [
        ("tap \"Save\"", "it is disabled"), ("tap \"av\"", "several that fit: \"Save\", \"Save All\""),
        ("pick", "no picker"),
        ("back", "none on screen"), ("submit", "none is"), ("swipe-down", "no sheet"), ("choose 1", "no dialog"),
        ("expect image picked", "none"), ("expect crash \"x\"", "no crash"), ("expect saved", "nothing was saved"),
    ])
    func aLineThatCannotHoldSaysWhy(line: String, actual: String) throws {
        let verdict = try play(code, line + "\ntap \"6.0\"")
        #expect(verdict.outcome == .failed)
        #expect(verdict.checks.first?.mismatch?.actual == actual)
        #expect(verdict.checks.first?.script == line)
    }

    @Test func targetActionPassesTheTextFieldLesson() throws {
        let code = try Fixture.solution("text-field")
            .replacing("func textFieldDidChangeSelection", "@objc func changed")
            .replacing(
                "return field",
                "field.addTarget(context.coordinator, action: #selector(Coordinator.changed(_:)), for: .editingChanged)\nreturn field"
            )
        let verdict = try mark(code, lesson: "text-field")
        #expect(verdict.outcome == .passed && verdict.findings.isEmpty, "\(verdict.explanation)")
    }

    let wired = app(
        """
        class Home: UIViewController {
            override func viewDidLoad() {
                let button = UIButton(type: .system)
                button.setTitle("Chain", for: .normal)
                for _ in 0..<2 { button.addTarget(nil, action: #selector(fire), for: .touchUpInside) }
                let (deaf, awake, picture) = (UILabel(), UILabel(), UIImageView(image: UIImage(named: "star")))
                (deaf.text, awake.text, awake.isUserInteractionEnabled) = ("Deaf", "Awake", true)
                for target in [deaf, awake, picture] {
                    target.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(fire)))
                }
                for part in [button, deaf, awake, picture] { view.addSubview(part) }
            }
            @objc func fire() { print("fired") }
        }
        struct ContentView: UIViewControllerRepresentable {
            func makeUIViewController(context: Context) -> Home { Home() }
            func updateUIViewController(_ home: Home, context: Context) {}
        }
        """)

    @Test func anActionWithNoTargetGoesUpTheResponderChain() throws {
        #expect(try expectHolds(wired, "tap \"Chain\"").printed == ["fired"])
    }

    @Test func labelsAndImageViewsTakeNoTouchesUntilToldTo() throws {
        try expectHolds(
            wired, "expect disabled \"Deaf\"\nexpect disabled \"star\"\ntap \"Awake\"\nexpect output \"fired\"")
    }

    @Test func aSearchBarAsksItsDelegateBeforeEditing() throws {
        let types = """
            struct Bar: UIViewRepresentable {
                class Coordinator: NSObject, UISearchBarDelegate {
                    func searchBarShouldBeginEditing(_ searchBar: UISearchBar) -> Bool { print("asked"); return false }
                }
                func makeCoordinator() -> Coordinator { Coordinator() }
                func makeUIView(context: Context) -> UISearchBar {
                    let bar = UISearchBar()
                    (bar.placeholder, bar.delegate) = ("Find", context.coordinator)
                    return bar
                }
                func updateUIView(_ bar: UISearchBar, context: Context) {}
            }
            """
        try expectHolds(
            SampleApp.view("Bar()", types: types).code,
            "type \"a\" into \"Find\"\nexpect output \"asked\"\nexpect no keyboard")
    }

    @Test func puttingADialogAwayPressesItsCancel() throws {
        let body = """
            Button("Open") { isOpen = true }.confirmationDialog("Title", isPresented: $isOpen) {
                Button("Keep") { print("kept") }
                Button("Never mind", role: .cancel) { print("cancelled") }
            }
            """
        let code = SampleApp.view(body, members: "@State var isOpen = false").code
        #expect(try expectHolds(code, "tap \"Open\"\nswipe-down\nexpect no dialog").printed == ["cancelled"])
    }

    @Test func anObserverIsRemovedOnlyForTheSenderThatIsNamed() throws {
        let body = """
            Text("a").onAppear {
                let (ear, first, second, name) = (Ear(), NSObject(), NSObject(), Notification.Name("n"))
                for sender in [first, second] {
                    NotificationCenter.default.addObserver(ear, selector: #selector(Ear.hear), name: name, object: sender)
                }
                NotificationCenter.default.removeObserver(ear, name: name, object: first)
                for sender in [first, second] { NotificationCenter.default.post(name: name, object: sender) }
                withExtendedLifetime(ear) {}
            }
            """
        let code = SampleApp.view(body, types: "class Ear: NSObject { @objc func hear() { print(\"heard\") } }").code
        #expect(try expectHolds(code, "").printed == ["heard"])
    }
}
