import Testing

/// Rules E1 to E14 of docs/ios-rules.md. The lesson `environment-objects` proves E4, E5, E9 and E10 as well.
struct EnvironmentTests {
    static let missing = """
        expect crash "Fatal error: No ObservableObject of type Profile found. \
        A View.environmentObject(_:) for Profile may be missing as an ancestor of this view."
        """

    let code = app(
        """
        class Profile: ObservableObject {
            @Published var name: String
            init(_ name: String) { self.name = name }
        }
        class Special: Profile {}
        struct Name: View {
            @EnvironmentObject var profile: Profile
            var body: some View { Text("name \\(profile.name)") }
        }
        struct Nearest: View {
            var body: some View {
                VStack { Name().environmentObject(Special("special")); Name().environmentObject(Profile("inner")) }
                    .environmentObject(Profile("outer"))
            }
        }
        struct SheetAfter: View {
            var body: some View { Text("").sheet(isPresented: .constant(true)) { Name() }.environmentObject(Profile("a")) }
        }
        struct SheetBefore: View {
            var body: some View { Text("").environmentObject(Profile("a")).sheet(isPresented: .constant(true)) { Name() } }
        }
        struct OnRootScreen: View {
            var body: some View { NavigationStack { NavigationLink("go") { Name() }.environmentObject(Profile("a")) } }
        }
        struct Box: UIViewControllerRepresentable {
            func makeCoordinator() -> UIViewController { UIHostingController(rootView: Name()) }
            func makeUIViewController(context: Context) -> UIViewController {
                let box = UIViewController()
                box.addChild(context.coordinator)
                box.view.addSubview(context.coordinator.view)
                box.view.addSubview(UIButton(primaryAction: UIAction(title: "present") { [unowned box] _ in
                    box.present(UIHostingController(rootView: Name()), animated: true)
                }))
                return box
            }
            func updateUIViewController(_ controller: UIViewController, context: Context) {}
        }
        struct Contained: View {
            @State var profile = Profile("first")
            var body: some View { Box().environmentObject(profile); Button("swap") { profile = Profile("second") } }
        }
        struct Untouched: View {
            @EnvironmentObject var profile: Profile
            var body: some View { Button("touch") { profile.name = "" } }
        }
        struct Early: View {
            @EnvironmentObject var profile: Profile
            init() { print(profile.name) }
            var body: some View { Text("") }
        }
        struct TooEarly: View { var body: some View { Early().environmentObject(Profile("a")) } }
        @Observable class Basket { var count = 0 }
        struct Needy: View {
            @Environment(Basket.self) var basket
            var body: some View { Button("count") { basket.count += 1 } }
        }
        struct Easy: View {
            @Environment(Basket.self) var basket: Basket?
            var body: some View { Text("basket \\(basket?.count ?? -1)") }
        }
        struct Baskets: View {
            @State var basket = Basket()
            var body: some View { Easy(); VStack { Needy(); Easy() }.environment(basket) }
        }
        struct UnitKey: EnvironmentKey { static let defaultValue = "metres" }
        extension EnvironmentValues { var unit: String { get { self[UnitKey.self] } set { self[UnitKey.self] = newValue } } }
        struct Unit: View {
            @Environment(\\.unit) var unit
            var body: some View { Text(unit) }
        }
        struct Units: View {
            @State var unit = "feet"
            var body: some View { Unit(); Unit().environment(\\.unit, unit); Button("change") { unit = "miles" } }
        }
        """)

    @Test(arguments: [
        ("E1, E14", "Nearest", "expect text \"name outer\"\nexpect text \"name inner\"\nexpect no text \"special\""),
        ("E2", "SheetAfter", "expect text \"name a\""),
        ("E3, E11", "SheetBefore", missing),
        ("E4", "OnRootScreen", "tap \"go\"\n" + missing),
        ("E5, E6, E7", "Contained", "expect text \"name first\"\ntap \"swap\"\nexpect text \"name second\""),
        ("E8", "Contained", "tap \"present\"\n" + missing),
        ("E12", "Untouched", "expect no crash\ntap \"touch\"\n" + missing),
        ("E12", "TooEarly", missing),
        (
            "E13", "Needy",
            "expect crash \"No Observable object of type Basket found. A View.environmentObject(_:) for Basket\""
        ),
        ("objects", "Baskets", "tap \"count\"\nexpect text \"basket -1\"\nexpect text \"basket 1\""),
        ("keys", "Units", "expect text \"metres\"\nexpect text \"feet\"\ntap \"change\"\nexpect text \"miles\""),
    ])
    func rule(_ name: String, root: String, script: String) throws {
        try expectHolds(code, root: root, script)
    }
}
