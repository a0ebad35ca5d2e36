import Checking
import Testing

struct ListTests {
    let code = app(
        #"""
        struct ContentView: View {
            @State var names = ["Ada", "Bob", "Cy"]
            @State var query = ""
            @State var chosen = Set<String>()
            var body: some View {
                NavigationStack {
                    List(selection: $chosen) {
                        ForEach(names, id: \.self) { name in
                            Text(name).deleteDisabled(name == "Cy")
                                .swipeActions { Button("Pin") { print("pinned", name) } }
                                .contextMenu { Button("Copy") { print("copied", name) } }
                        }
                        .onDelete { names.remove(atOffsets: $0) }
                        .onMove { names.move(fromOffsets: $0, toOffset: $1) }
                        Text("order \(names.joined()); chosen \(chosen.sorted().joined()); query \(query).")
                        Clear()
                    }
                    .toolbar { EditButton() }
                    .searchable(text: $query, prompt: "Find")
                    .onSubmit(of: .search) { print("searched") }
                    .refreshable { names.append("Di") }
                }
            }
        }
        struct Clear: View {
            @Environment(\.isSearching) var isSearching
            @Environment(\.dismissSearch) var dismissSearch
            var body: some View { if isSearching { Button("Clear") { dismissSearch() } } }
        }
        struct Split: View {
            @State var selection: String?
            var body: some View {
                NavigationSplitView {
                    List(["Alps", "Andes"], id: \.self, selection: $selection) { NavigationLink($0, value: $0) }
                } detail: {
                    Text("About \(selection ?? "nothing")")
                }
            }
        }
        """#)

    @Test func rowsAreMovedDeletedAndRefreshed() throws {
        try expectHolds(
            code,
            """
            tap "Move Ada down"
            tap "Move Cy up"
            expect text "order BobCyAda;"
            tap "Delete Bob"
            tap "Pull to refresh"
            expect text "order CyAdaDi;"
            """)
        #expect(try play(code, #"tap "Delete Cy""#).outcome == .failed)
    }

    @Test func swipeActionsAndContextMenus() throws {
        let verdict = try expectHolds(
            code,
            """
            expect no text "Pin"
            tap "Swipe Bob left"
            tap "Pin"
            tap "Hold Cy"
            tap "Copy"
            """)
        #expect(verdict.printed == ["pinned Bob", "copied Cy"])
    }

    @Test func manyRowsAreSelectedOnlyWhileEditing() throws {
        try expectHolds(
            code,
            """
            tap "Ada"
            tap "Edit"
            tap "Bob"
            tap "Cy"
            tap "Done"
            type "x" into "Find"
            submit
            expect text "chosen BobCy; query x."
            expect output "searched"
            tap "Clear"
            expect no text "Clear"
            """)
    }

    @Test func selectionPushesASplitViewsDetail() throws {
        try expectHolds(
            code, root: "Split",
            """
            expect no text "About"
            tap "Andes"
            expect text "About Andes"
            back
            tap "Alps"
            expect text "About Alps"
            """)
    }
}
