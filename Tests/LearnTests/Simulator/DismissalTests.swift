import DeviceProtocol
import Testing

/// Rules X1 to X12 of docs/ios-rules.md.
struct DismissalTests {
    let code = app(
        """
        struct Closer: UIViewControllerRepresentable {
            let title: String
            var also: () -> Void = {}
            func makeUIViewController(context: Context) -> UIViewController {
                let controller = UIViewController()
                controller.view.addSubview(UIButton(primaryAction: UIAction(title: title) { [unowned controller] _ in
                    controller.dismiss(animated: true)
                    also()
                }))
                return controller
            }
            func updateUIViewController(_ controller: UIViewController, context: Context) {}
        }
        struct Inside: View {
            @Environment(\\.presentationMode) var mode
            @Environment(\\.dismiss) var dismiss
            @Binding var isShown: Bool
            let presenters: DismissAction
            var body: some View {
                Button("mode") { mode.wrappedValue.dismiss() }
                Button("action") { dismiss() }
                Button("flag") { isShown = false }
                Button("presenter's") { presenters() }
                Closer(title: "controller")
                Closer(title: "both") { dismiss() }
            }
        }
        struct ContentView: View {
            @Environment(\\.dismiss) var dismiss
            @State var isShown = false
            var body: some View {
                Button("open \\(isShown)") { isShown = true }
                    .sheet(isPresented: $isShown, onDismiss: { print("dismissed", isShown) }) { Inside(isShown: $isShown, presenters: dismiss) }
            }
        }
        struct Stacked: View {
            var body: some View { Text("bottom").sheet(isPresented: .constant(true)) { ContentView() } }
        }
        struct Item: Identifiable { let id: Int }
        struct Items: View {
            @State var item: Item? = Item(id: 1)
            var body: some View {
                Text("bottom").sheet(item: $item, onDismiss: { print("dismissed") }) { shown in
                    Button("item \\(shown.id)") { item = Item(id: 2) }.onAppear { print("shown", shown.id) }
                }
            }
        }
        struct Covered: View {
            @State var isShown = false
            var body: some View {
                Button("open") { isShown = true }
                    .onAppear { print("appear") }.onDisappear { print("disappear") }
                    .fullScreenCover(isPresented: $isShown) { Closer(title: "close") }
            }
        }
        """)

    @Test(
        "X1 to X5, X10",
        arguments: [
            "tap \"mode\"", "tap \"action\"", "tap \"flag\"", "tap \"controller\"", "tap \"both\"", "swipe-down",
        ])
    func everyRouteClosesClearsTheFlagAndRunsOnDismissOnce(route: String) throws {
        let verdict = try expectHolds(code, "tap \"open\"\n\(route)\nexpect no sheet\ntap \"open false\"\nexpect sheet")
        #expect(verdict.printed == ["dismissed false"])
    }

    @Test("X7") func aSwipeIsNotACancel() throws {
        let code = try Fixture.solution().replacing(
            "init(_ parent", "func imagePickerControllerDidCancel(_ picker: UIImagePickerController) {}\ninit(_ parent")
        try expectHolds(
            code,
            "open picker\nswipe-down\nexpect no call \"DidCancel\"\nopen picker\ncancel\nexpect call \"DidCancel\"")
    }

    @Test("X8") func theWriteComesBeforeTheClosingAndOnDismissAfterIt() throws {
        let events = try expectHolds(Fixture.solution(), "open picker\npick").run?.turns.last?.events ?? []
        let order = events.compactMap { event -> String? in
            switch event {
            case .write(_, let target, _, _): target?.name
            case .dismissed: "closed"
            case .call("onDismiss", _): "onDismiss"
            default: nil
            }
        }
        #expect(order == ["inputImage", "showingImagePicker", "closed", "onDismiss", "image"])
    }

    @Test("X10") func twoDismissalsCloseTheSheetUnderneath() throws {
        try expectHolds(
            code, root: "Stacked",
            "tap \"open\"\ntap \"controller\"\ntap \"open\"\ntap \"both\"\nexpect text \"bottom\"")
    }

    @Test("X11") func dismissBelongsToTheViewThatDeclaresIt() throws {
        try expectHolds(code, "tap \"open\"\ntap \"presenter's\"\nexpect sheet")
    }

    @Test("X12") func aNewItemClosesAndPresentsAgain() throws {
        let verdict = try expectHolds(code, root: "Items", "tap \"item 1\"\nexpect text \"item 2\"")
        #expect(verdict.printed == ["shown 1", "dismissed", "shown 2"])
    }

    @Test func aCoverHidesItsPresenterAndCannotBeSwiped() throws {
        #expect(
            try expectHolds(code, root: "Covered", "tap \"open\"\ntap \"close\"").printed == [
                "appear", "disappear", "appear",
            ])
        #expect(
            try play(code, "tap \"open\"\nswipe-down", root: "Covered").checks.first?.mismatch?.actual
                == "this one cannot")
    }
}
