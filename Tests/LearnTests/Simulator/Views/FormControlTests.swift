import Checking
import Testing

struct FormControlTests {
    let code = app(
        #"""
        enum Size: String, CaseIterable, Identifiable { case small, large; var id: Self { self } }
        struct ContentView: View {
            @State var hours = 8.0
            @State var people = 0
            @State var tip = 10
            @State var size = Size.small
            @State var pet: String? = "cat"
            @State var amount = 0.0
            @State var age: Int?
            @State var wake = Calendar.current.date(from: DateComponents(year: 2024, month: 5, day: 1, hour: 7))!
            @State var notes = ""
            @State var level = 0.0
            @State var colour = Color.red
            var body: some View {
                Form {
                    Stepper("\(hours.formatted()) hours", value: $hours, in: 4...8.25, step: 0.25)
                    Picker("People", selection: $people) { ForEach(2..<5) { Text("\($0) people") } }
                    Picker("Tip", selection: $tip) { ForEach([10, 20], id: \.self) { Text($0, format: .percent) } }
                        .pickerStyle(.segmented)
                    Picker(selection: $pet, label: Text("Pet")) {
                        Text("No pet").tag(String?.none)
                        Section("Furry") { Text("Dog").tag("dog").opacity(0.5) }
                    }.pickerStyle(SegmentedPickerStyle())
                    Menu("Options") {
                        Picker("Size", selection: $size) { ForEach(Size.allCases) { Text($0.rawValue) } }
                        Menu("More") { Button("Reset") { tip = 0 } }
                    }
                    TextField("Amount", value: $amount, format: .currency(code: "USD"))
                    TextField("Age", value: $age, format: .number)
                    DatePicker("Wake", selection: $wake, displayedComponents: .hourAndMinute).labelsHidden()
                    TextEditor(text: $notes)
                    Slider(value: $level, in: 0...4) { Text("Level") } minimumValueLabel: { Text("low") }
                        maximumValueLabel: { Text("high") }
                    ProgressView("Done", value: level, total: 4)
                    ColorPicker("Ink", selection: $colour)
                    DisclosureGroup("Details") { LabeledContent("Version", value: "1.2") }
                    Link("Site", destination: URL(string: "https://example.com/a")!)
                        .environment(\.openURL, OpenURLAction { print("open", $0.path); return .handled })
                    Text("people \(people) tip \(tip) \(size.rawValue) pet \(pet ?? "none") blue \(colour == .blue)")
                    Text("amount \(amount) age \(age ?? -1) hour \(Calendar.current.component(.hour, from: wake))")
                    Text("lines \(notes.split(separator: "\n", omittingEmptySubsequences: false).count)")
                }
            }
        }
        """#)

    @Test func stepperStopsAtItsBound() throws {
        try expectHolds(
            code,
            """
            tap "Increment"
            expect text "8.25 hours"
            expect disabled "+"
            tap "-"
            expect text "8 hours"
            """)
    }

    @Test func pickersSelectByTagOrID() throws {
        try expectHolds(
            code,
            """
            expect no text "4 people"
            tap "People"
            tap "4 people"
            expect no dialog
            tap "20%"
            tap "Dog"
            expect text "people 2 tip 20 small pet dog"
            tap "No pet"
            tap "Ink"
            tap "Blue"
            expect text "pet none blue true"
            """)
    }

    @Test func menusListTheirPickersAndSubmenus() throws {
        try expectHolds(
            code,
            """
            tap "Options"
            tap "large"
            tap "Options"
            tap "Reset"
            expect text "tip 0 large"
            """)
    }

    @Test func formattedFieldsKeepTheDraftUntilEditingEnds() throws {
        try expectHolds(
            code,
            """
            expect text "$0.00"
            type "12.5" into "Amount"
            expect no text "$12.50"
            type "41" into "Age"
            expect text "$12.50"
            type "09:30" into "Wake"
            expect text "amount 12.500000 age 41 hour 9"
            type "none" into "Age"
            expect text "age -1"
            type "one" into "Text editor"
            submit
            expect text "lines 2"
            """)
    }

    @Test func labelledControls() throws {
        try expectHolds(
            code,
            """
            slide "Level" 0.75
            expect text "75%"
            expect no text "Version"
            tap "Details"
            expect text "1.2"
            tap "Site"
            expect output "open /a"
            """)
    }

    @Test(arguments: ["", ", in: 0...255"]) func aStepperMayStandAtTheEndOfItsType(range: String) throws {
        let stepper = SampleApp.view(
            "Stepper(\"level \\(level)\", value: $level\(range))", members: "@State var level: UInt8 = 0")
        try expectHolds(stepper.code, "tap \"+\"\nexpect text \"level 1\"\ntap \"-\"\nexpect text \"level 0\"")
    }

    @Test func aDraftIsDroppedOnceTheAppChangesTheValue() throws {
        let field = SampleApp.view(
            "TextField(\"Age\", value: $age, format: .number)\nButton(\"Flip\") { age = -age }",
            members: "@State var age = 0")
        try expectHolds(field.code, "type \"5\" into \"Age\"\ntap \"Flip\"\ntap \"Flip\"\nexpect field \"Age\" \"5\"")
    }
}
