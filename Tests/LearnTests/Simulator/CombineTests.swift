import Testing

struct CombineTests {
    @Test func subjectsOperatorsAndPublishedProperties() throws {
        let code = app(
            """
            enum Oops: Error { case bad }
            class Model: ObservableObject {
                @Published var query = ""
                @Published var length = 0
                var copy = ""
                var bag = Set<AnyCancellable>()
                init() {
                    $query.map(\\.count).assign(to: &$length)
                    $query.assign(to: \\.copy, on: self).store(in: &bag)
                    $query.dropFirst().debounce(for: .milliseconds(300), scheduler: RunLoop.main).removeDuplicates()
                        .sink { print("search", $0) }.store(in: &bag)
                }
            }
            func show<P: Publisher>(_ publisher: P) {
                var values: [String] = []
                _ = publisher.sink(receiveCompletion: { values.append("\\($0)".prefix(4) + "") }, receiveValue: { values.append("\\($0)") })
                print(values.joined(separator: " "))
            }
            struct ContentView: View {
                @StateObject var model = Model()
                @State var ticks = 0
                let timer = Timer.publish(every: 10, on: .main, in: .common).autoconnect()
                var body: some View {
                    TextField("Query", text: $model.query)
                    Text("\\(model.length) \\(model.copy) ticks \\(ticks)").onReceive(timer) { _ in ticks += 1 }
                    Button("operators") {
                        show((1...6).publisher.filter { $0 % 2 == 0 }.scan(0, +).prefix(2))
                        show([1, 2].publisher.zip(["a", "b", "c"].publisher))
                        show(Just(1).combineLatest([2, 3].publisher, +).merge(with: Just(9)).collect())
                        show([1, 2].publisher.flatMap { [$0, $0 * 10].publisher })
                        show([1, 2].publisher.tryMap { if $0 > 1 { throw Oops.bad } else { return $0 } }.replaceError(with: -1))
                        show(Future<Int, Oops> { $0(.failure(.bad)) })
                        let subject = CurrentValueSubject<Int, Never>(1)
                        let subscription = subject.sink { print("got", $0) }
                        subject.send(2)
                        subscription.cancel()
                        subject.send(3)
                    }
                }
            }
            """)
        let verdict = try expectHolds(
            code, "type \"abc\" into \"Query\"\nwait 20s\nexpect text \"3 abc ticks 2\"\ntap \"operators\"")
        #expect(
            verdict.printed == [
                "search abc", "2 6 fini", "(1, \"a\") (2, \"b\") fini", "[3, 4, 9] fini", "1 10 2 20 fini", "1 -1 fini",
                "fail",
                "got 1", "got 2",
            ])
    }

    @Test("C9 to C12") func oneImportIsEnough() throws {
        let code = [
            "Model.swift": "import Foundation\nclass Model: ObservableObject { @Published var date = Date() }",
            "Basket.swift": "import Foundation\n@Observable class Basket { var count = 0 }",
            "View.swift": """
            import SwiftUI
            struct ContentView: View {
                @StateObject var model = Model()
                var body: some View { Image(uiImage: UIImage()); Text(URL(fileURLWithPath: "/a").path) }
            }
            """,
        ]
        try expectHolds(code, "expect text \"/a\"")
    }

    @Test("C1 to C5") func mainActorIsolationIsInferredAndLenient() throws {
        let code = app(
            """
            @MainActor func onMain() -> String { "isolated" }
            class Listener: NSObject, UIImagePickerControllerDelegate { func name() -> String { onMain() } }
            struct Wrapper: UIViewControllerRepresentable {
                func name() -> String { onMain() }
                func makeUIViewController(context: Context) -> UIViewController { UIViewController() }
                func updateUIViewController(_ controller: UIViewController, context: Context) {}
            }
            func plain() -> some View { Text(UILabel().text ?? "lenient").sheet(isPresented: .constant(false)) { Wrapper() } }
            struct ContentView: View {
                func name() -> String { onMain() }
                var body: some View { Text(name() + Listener().name() + Wrapper().name()); plain() }
            }
            """)
        try expectHolds(code, "expect text \"isolatedisolatedisolated\"\nexpect text \"lenient\"")
        let nested = code.replacing(
            "struct Wrapper: UIViewControllerRepresentable {",
            "struct Wrapper: UIViewControllerRepresentable {\nclass Nested { func name() -> String { onMain() } }")
        #expect(try play(nested, "").outcome == .doesNotCompile)
    }

    @Test func zipEndsWhenEitherSideHasRunOut() throws {
        let code = app(
            """
            import Combine
            struct ContentView: View {
                var body: some View {
                    Text("a").onAppear {
                        let letters = PassthroughSubject<String, Never>()
                        let link = [1, nil].publisher.zip(letters).sink { print($0) } receiveValue: { print($0.0 ?? 0, $0.1) }
                        for letter in ["a", "b", "c"] { letters.send(letter) }
                        link.cancel()
                    }
                }
            }
            """)
        #expect(try expectHolds(code, "").printed == ["1 a", "0 b", "finished"])
    }
}
