import Checking
import Testing

struct MissingEnvironmentObjectTests {
    static let stack = SampleApp.view(
        "NavigationStack { NavigationLink(\"Go\") { Detail() } }.environmentObject(user)",
        members: "@StateObject var user = User()",
        types: """
            class User: ObservableObject { var name = "student-1" }
            struct Detail: View {
                @EnvironmentObject var user: User
                var body: some View { Text(user.name) }
            }
            """, script: "tap \"Go\"", expect: "expect text \"student-1\"")

    static let mistakes = [
        Attempt(
            "never injected", stack, [".environmentObject(user)": "", "Text(user.name)": "📍Text(user.name)"],
            says: "Inject it with `.environmentObject"),
        Attempt(
            "on the first screen", stack,
            [" }.environmentObject(user)": ".environmentObject(user) }", "Text(user.name)": "📍Text(user.name)"],
            says: "injected at App.swift:"),
        Attempt(
            "before the sheet", stack,
            [
                "NavigationStack { NavigationLink(\"Go\") { Detail() } }.environmentObject(user)":
                    "Button(\"Go\") { isUp = true }.environmentObject(user).sheet(isPresented: $isUp) { Detail() }",
                "@StateObject": "@State var isUp = false\n@StateObject", "Text(user.name)": "📍Text(user.name)",
            ], says: "`.sheet` added after it"),
        Attempt(
            "an observable class", stack,
            [
                "class User: ObservableObject": "@Observable class User", "@StateObject": "@State",
                ".environmentObject(user)": "",
                "@EnvironmentObject var user: User": "📍@Environment(User.self) var user",
            ], says: "`.environment(…)`"),
    ]

    static let correct = [
        Attempt("on the stack", stack)
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("missing-environment-object")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

    @Test func aScriptThatExpectsTheCrashStillHearsItsCause() throws {
        let verdict = try expectHolds(Self.mistakes[0].code, "tap \"Go\"\nexpect crash \"No ObservableObject\"")
        #expect(verdict.findingIDs == ["missing-environment-object"])
    }
}
