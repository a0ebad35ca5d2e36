import Testing

struct ImageNotShownTests {
    static let mistakes = [
        Attempt("never read", .picker, ["if let chosen { Image(uiImage: chosen) }": "", "var chosen": "var 👉chosen"]),
        Attempt(
            "nothing calls the loader", .photoPicker,
            [
                "if let chosen { Image(uiImage: chosen) }": "shown",
                "var chosen: UIImage?":
                    "var 👉chosen: UIImage?\n@State var shown: Image?\nfunc load() { shown = chosen.map { Image(uiImage: $0) } }",
            ], says: "Nothing calls load()"),
        Attempt(
            "converted, and then left", .closure,
            [
                "if let chosen { Image(uiImage: chosen) }": "", "var body": "@State var 👉shown: Image?\nvar body",
                "chosen = $0": "chosen = $0; shown = Image(uiImage: $0!)",
            ], says: "Put `shown` in `body`"),
        Attempt(
            "not published", .model,
            [
                "@Published var cover": "var 👉cover",
                "if let chosen = album.cover { Image(uiImage: chosen) }": "Cover(album: album)",
                "struct ContentView":
                    "struct Cover: View {\n@ObservedObject var album: Album\nvar body: some View { album.cover.map { Image(uiImage: $0) } }\n}\nstruct ContentView",
            ], says: "@Published"),
        Attempt(
            "a model in a plain state", .model,
            [
                "@StateObject": "👉@State",
                "if let chosen = album.cover { Image(uiImage: chosen) }": "Cover(album: album)",
                "struct ContentView":
                    "struct Cover: View {\nlet album: Album\nvar body: some View { album.cover.map { Image(uiImage: $0) } }\n}\nstruct ContentView",
            ], says: "@StateObject"),
    ]

    static let correct = [
        Attempt("shown", .picker),
        Attempt(
            "the app asks something first", .picker.judged(by: "open picker\npick 2\ntap \"Keep\"", "expect image 2"),
            [
                "if let chosen {": "if isKept, let chosen {",
                "var body": "@State var isAsking = false\n@State var isKept = false\nvar body",
                ".sheet(isPresented: $isOpen)":
                    ".alert(\"Keep it?\", isPresented: $isAsking) { Button(\"Keep\") { isKept = true } }\n.sheet(isPresented: $isOpen, onDismiss: { isAsking = true })",
            ]),
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws { try attempt.expectFinding("image-not-shown") }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
