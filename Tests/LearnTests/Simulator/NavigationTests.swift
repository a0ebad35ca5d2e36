import Testing

struct NavigationTests {
    let code = app(
        """
        struct Leaf: View {
            @Environment(\\.dismiss) var dismiss
            let name: String
            var body: some View {
                Button("leave \\(name)") { dismiss() }.navigationTitle(name).toolbar { ToolbarItem { NavigationLink("deeper", value: 9) } }
            }
        }
        struct Paths: View {
            @State var path = [1, 2]
            @State var isFlagged = false
            var body: some View {
                NavigationStack(path: $path) {
                    List {
                        NavigationLink("seven", value: 7)
                        NavigationLink("lost", value: "text")
                        Button("jump") { path = [4, 5, 6] }
                        Button("flag \\(isFlagged)") { isFlagged = true }
                    }
                    .navigationDestination(for: Int.self) { Leaf(name: "n\\($0)") }
                    .navigationDestination(isPresented: $isFlagged) { Leaf(name: "flagged") }
                }
                Text("path \\(path)")
            }
        }
        struct Old: View {
            @State var text = ""
            var body: some View {
                NavigationView {
                    NavigationLink(destination: VStack { TextField("Text", text: $text); Text("echo \\(text)") }) { Text("edit") }
                        .onAppear { print("appear") }.onDisappear { print("disappear") }
                        .task { do { try await Task.sleep(for: .seconds(60)) } catch { print("cancelled") } }
                }
            }
        }
        struct Outside: View { var body: some View { NavigationLink("nowhere") { Text("") }.toolbar { Button("item") {} } } }
        """)

    @Test func aPathAndItsScreensFollowEachOther() throws {
        try expectHolds(
            code, root: "Paths",
            """
            expect text "leave n2"
            back
            expect text "path [1]"
            tap "deeper"
            expect text "path [1, 9]"
            tap "leave n9"
            tap "leave n1"
            tap "lost"
            expect warning "no matching navigationDestination"
            expect text "path []"
            tap "jump"
            expect text "leave n6"
            back
            expect text "leave n5"
            expect controllers "UIHostingController > UINavigationController > UIHostingController"
            """)
    }

    @Test func aFlagPushesAndIsClearedByBack() throws {
        try expectHolds(
            code, root: "Paths",
            "back\nback\ntap \"flag false\"\nexpect text \"leave flagged\"\nback\nexpect text \"flag false\"")
    }

    @Test func aPushedScreenStaysCurrentAndHidesTheOneBelow() throws {
        let verdict = try expectHolds(
            code, root: "Old", "tap \"edit\"\ntype \"hi\" into \"Text\"\nexpect text \"echo hi\"\nback")
        #expect(verdict.printed == ["appear", "disappear", "cancelled", "appear"])
    }

    @Test func linksAndToolbarsNeedANavigationController() throws {
        try expectHolds(code, root: "Outside", "expect disabled \"nowhere\"\nexpect no text \"item\"")
    }

    @Test func aSceneDelegateAppGetsUIKitsCallbacksInOrder() throws {
        let code = app(
            """
            class Screen: UIViewController {
                init(_ name: String) { super.init(nibName: nil, bundle: nil); title = name }
                required init?(coder: NSCoder) { fatalError() }
                override func viewDidLoad() {
                    print("load", title!)
                    navigationItem.rightBarButtonItem = UIBarButtonItem(title: "Push", style: .plain, target: self, action: #selector(push))
                }
                @objc private func push() { navigationController?.pushViewController(Screen("b"), animated: true) }
                override func viewWillAppear(_ animated: Bool) { print("will appear", title!) }
                override func viewDidAppear(_ animated: Bool) { print("did appear", title!) }
                override func viewWillDisappear(_ animated: Bool) { print("will disappear", title!) }
                override func viewDidDisappear(_ animated: Bool) { print("did disappear", title!) }
            }
            @UIApplicationMain class AppDelegate: UIResponder, UIApplicationDelegate {}
            class SceneDelegate: UIResponder, UIWindowSceneDelegate, UINavigationControllerDelegate {
                var window: UIWindow?
                func scene(_ scene: UIScene, willConnectTo session: UISceneSession, options: UIScene.ConnectionOptions) {
                    let stack = UINavigationController(rootViewController: Screen("a"))
                    stack.delegate = self
                    window = UIWindow(windowScene: scene as! UIWindowScene)
                    window?.rootViewController = stack
                    window?.makeKeyAndVisible()
                }
                func navigationController(_ stack: UINavigationController, didShow screen: UIViewController, animated: Bool) {
                    print("shown", screen.title!)
                }
            }
            """)
        #expect(
            try expectHolds(code, "tap \"Push\"\nexpect controllers \"UINavigationController > UIViewController\"")
                .printed == [
                    "load a", "will appear a", "did appear a", "shown a", "load b", "will disappear a", "will appear b",
                    "did disappear a", "did appear b", "shown b",
                ])
    }

    @Test func anAppStructKeepsItsOwnState() throws {
        let code = app(
            """
            class Model: ObservableObject { @Published var count = 0 }
            struct Home: View {
                @EnvironmentObject var model: Model
                var body: some View { Button("count \\(model.count)") { model.count += 1 } }
            }
            @main struct Demo: App {
                @StateObject var model = Model()
                var body: some Scene { WindowGroup { Home().environmentObject(model) } }
            }
            """)
        try expectHolds(code, "tap \"count 0\"\ntap \"count 1\"\nexpect text \"count 2\"\nexpect no warning")
    }
}
