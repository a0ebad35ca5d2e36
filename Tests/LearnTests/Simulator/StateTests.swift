import DeviceProtocol
import Testing

/// Rules S1 to S15 of docs/ios-rules.md.
struct StateTests {
    let code = app(
        """
        struct Batching: View {
            @State var shown = 0
            @State var hidden = 0
            var body: some View {
                let _ = print("body", shown)
                Button("twice") { shown += 1; shown += 1; print("read", shown) }
                Button("same") { shown = shown }
                Button("unread") { hidden += 1 }
                Button("thread") { DispatchQueue.global().async { shown = 9 } }
            }
        }
        struct Seeded: View {
            @State var value: Int
            var body: some View { Text("value \\(value)") }
        }
        struct Initial: View {
            @State var seed = 1
            var body: some View {
                Seeded(value: seed)
                if seed > 2 { Seeded(value: -seed) }
                Button("next") { seed += 1 }
            }
        }
        struct Uninstalled: View {
            var body: some View {
                Button("try") { let view = Seeded(value: 1); view.value = 2; print(view.value, view.$value.wrappedValue) }
            }
        }
        struct Counter: View {
            @State var count = 0
            var body: some View { Button("count \\(count)") { count += 1 } }
        }
        struct Sheets: View {
            @State var isShown = false
            @State var choice = "none"
            var body: some View {
                VStack {
                    Button("a") { choice = "a"; isShown = true }
                    Button("b") { choice = "b"; isShown = true }
                }.sheet(isPresented: $isShown) { Text("chose \\(choice)"); Counter() }
            }
        }
        struct Child: View {
            @Binding var value: Int { didSet { print("binding observer") } }
            var body: some View { Button("through") { value += 1 } }
        }
        struct Observers: View {
            @State var value = 0 { didSet { print("state observer") } }
            var body: some View {
                Child(value: $value)
                Button("direct") { value += 1 }
                    .onChange(of: value) { old, new in print("changed", old, new) }
                    .onChange(of: 0, initial: true) { print("initial") }
            }
        }
        class Model: ObservableObject {
            @Published var count = 0
            init() { print("made") }
        }
        struct Meddler: View {
            @State var count = 0
            @StateObject var model = Model()
            var body: some View {
                let _ = count = 5
                let _ = model.count == 0 ? model.count = 1 : ()
                Button("count \\(count)") { DispatchQueue.global().async { model.count = 2 } }
            }
        }
        struct Owner: View {
            let input: Int
            @StateObject var model = Model()
            var body: some View { Button("owned \\(model.count)") { model.count += 1 } }
        }
        struct Observer: View {
            let input: Int
            @ObservedObject var model = Model()
            var body: some View { Button("observed \\(model.count)") { model.count += 1 } }
        }
        struct Objects: View {
            @State var input = 0
            var body: some View {
                Owner(input: input).id(input / 2)
                Observer(input: input)
                Button("rebuild") { input += 1 }
            }
        }
        @Observable class Form { var name = ""; var unread = 0 }
        struct Editor: View {
            @Bindable var form: Form
            var body: some View { TextField("Name", text: $form.name) }
        }
        struct Observing: View {
            @State var form = Form()
            var body: some View {
                let _ = print("body", form.name)
                Editor(form: form)
                Button("unread") { form.unread += 1 }
            }
        }
        struct Loud: ViewModifier {
            @State var isLoud = false
            func body(content: Content) -> some View { content; Button(isLoud ? "LOUD" : "quiet") { isLoud = true } }
        }
        @propertyWrapper struct Doubled: DynamicProperty {
            @State var half = 1
            var wrappedValue: Int { get { half * 2 } nonmutating set { half = newValue / 2 } }
        }
        struct Custom: View {
            @Doubled var number
            var body: some View { Button("number \\(number)") { number += 2 }.modifier(Loud()) }
        }
        struct Rows: View {
            @State var rows = ["x", "y"]
            var body: some View {
                ForEach(rows, id: \\.self) { row in HStack { Text(row); if row == "x" { Counter() } } }
                Button("reverse") { rows.reverse() }
                Button("repeat") { rows.append("y") }
            }
        }
        """)

    @Test("S1, S3") func writesAreBatchedAndOnlyReadersRedraw() throws {
        let verdict = try expectHolds(code, root: "Batching", "tap \"twice\"\ntap \"same\"\ntap \"unread\"")
        #expect(verdict.printed == ["body 0", "read 2", "body 2"])
    }

    @Test("S13") func stateMayBeWrittenFromAnyThread() throws {
        try expectHolds(code, root: "Batching", "tap \"thread\"\nexpect output \"body 9\"\nexpect no warning")
    }

    @Test("S2") func theInitialValueCountsOncePerIdentity() throws {
        try expectHolds(
            code, root: "Initial",
            "tap \"next\"\ntap \"next\"\ntap \"next\"\nexpect text \"value 1\"\nexpect text \"value -3\"")
    }

    @Test("S4") func uninstalledStateDropsWrites() throws {
        try expectHolds(
            code, root: "Uninstalled",
            """
            tap "try"
            expect output "1 1"
            expect warning "Accessing State's value outside of being installed on a View. \
            This will result in a constant Binding of the initial value and will not update."
            """)
    }

    @Test("S5, S7") func theFirstSheetSeesAnOldValueAndEachHasFreshState() throws {
        try expectHolds(
            code, root: "Sheets",
            """
            tap "a"
            expect text "chose none"
            tap "count 0"
            expect text "count 1"
            swipe-down
            tap "b"
            expect text "chose b"
            expect text "count 0"
            """)
    }

    @Test("S8, S9") func observersAndChanges() throws {
        let verdict = try expectHolds(code, root: "Observers", "tap \"through\"\ntap \"direct\"")
        #expect(verdict.printed == ["initial", "binding observer", "changed 0 1", "state observer", "changed 1 2"])
        let write = Event.write(
            source: PropertyName(owner: "Child", name: "value"),
            target: PropertyName(owner: "Observers", name: "value"),
            value: ValueSummary(text: "1"), throughBinding: true)
        #expect(verdict.run?.events.contains(write) == true)
    }

    @Test("S10, S11, S12") func writesAtTheWrongTimeWarn() throws {
        try expectHolds(
            code, root: "Meddler",
            """
            expect warning "Modifying state during view update, this will cause undefined behavior."
            expect warning "Publishing changes from within view updates is not allowed, this will cause undefined behavior."
            expect no warning "background"
            tap "count 0"
            expect warning "Publishing changes from background threads is not allowed; make sure to publish values \
            from the main thread (via operators like receive(on:)) on model updates."
            """)
    }

    @Test("S14, S15") func objectLifetimes() throws {
        try expectHolds(
            code, root: "Objects",
            """
            tap "owned 0"
            tap "observed 0"
            expect text "observed 1"
            tap "rebuild"
            expect text "owned 1"
            expect text "observed 0"
            tap "rebuild"
            expect text "owned 0"
            """)
    }

    @Test func observableClassesRedrawOnlyForWhatWasRead() throws {
        let verdict = try expectHolds(code, root: "Observing", "type \"Al\" into \"Name\"\ntap \"unread\"")
        #expect(verdict.printed == ["body ", "body A", "body Al"])
    }

    @Test func modifiersAndCustomWrappersKeepState() throws {
        try expectHolds(
            code, root: "Custom", "tap \"quiet\"\ntap \"number 2\"\nexpect text \"number 4\"\nexpect text \"LOUD\"")
    }

    @Test func rowsKeepTheirStateWhenTheyMove() throws {
        try expectHolds(
            code, root: "Rows",
            "tap \"count 0\"\ntap \"reverse\"\nexpect text \"count 1\"\ntap \"repeat\"\nexpect warning \"the ID y occurs multiple times\""
        )
    }
}
