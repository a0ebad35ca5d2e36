import Checking
import Testing

struct AlertTests {
    let code = app(
        #"""
        struct Note: Identifiable { let id: String }
        struct Oops: LocalizedError { var errorDescription: String? { "It broke" } }
        struct ContentView: View {
            @State var sheet = false
            @State var note: Note?
            @State var asks = false
            @State var fails = false
            @State var pops = false
            var body: some View {
                Button("Filter") { sheet = true }.actionSheet(isPresented: $sheet) {
                    ActionSheet(title: Text("Choose"), buttons: [.cancel(), .default(Text("Sepia")) { note = Note(id: "Set") }])
                }
                Text("note \(note?.id ?? "none")").alert(item: $note) { Alert(title: Text($0.id), message: Text("Enjoy")) }
                Button("Ask") { asks = true }.alert("Sure?", isPresented: $asks, presenting: 7) { number in
                    Button("Yes") { print("yes", number) }
                } message: { Text("Number \($0)") }
                Button("Fail") { fails = true }.alert(isPresented: $fails, error: Oops()) {}
                Button("Pop") { pops = true }.popover(isPresented: $pops) { Text("Popped") }
            }
        }
        """#)

    @Test func anActionSheetLeadsToAnItemsAlert() throws {
        try expectHolds(
            code,
            """
            open dialog
            choose 1
            expect alert
            expect text "Enjoy"
            tap "OK"
            expect text "note none"
            """)
    }

    @Test func alertsPresentTheirDataOrError() throws {
        try expectHolds(
            code,
            """
            tap "Ask"
            expect text "Number 7"
            tap "Yes"
            expect output "yes 7"
            tap "Fail"
            expect text "It broke"
            tap "OK"
            tap "Pop"
            expect sheet
            """)
    }

    @Test func buttonsInAStackReplaceTheSuppliedOne() throws {
        let alert = SampleApp.view(
            #"Text("a").alert("Sure?", isPresented: .constant(true)) { HStack { Button("Yes") {}; Button("No") {} } }"#)
        try expectHolds(alert.code, "expect text \"Yes\"\nexpect no text \"OK\"")
    }
}
