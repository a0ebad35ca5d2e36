import Testing

struct PublishedOffMainTests {
    static let mistakes = [
        Attempt(
            "on a global queue", .model.judged(by: "open picker\npick 2", "expect no warning"),
            [
                "owner.album.cover = info[.originalImage] as? UIImage":
                    "DispatchQueue.global().async {\n📍self.owner.album.cover = info[.originalImage] as? UIImage\n}"
            ]),
        Attempt(
            "a binding to a model, in the load's handler",
            .photoPicker.judged(by: "open picker\npick 2", "expect no warning"),
            [
                "DispatchQueue.main.async { self.owner.photo = item as? UIImage }":
                    "📍self.owner.photo = item as? UIImage",
                "@State private var chosen: UIImage?":
                    "class Album: ObservableObject { @Published var cover: UIImage? }\n@StateObject var album = Album()\nvar chosen: UIImage? { album.cover }",
                "$chosen": "$album.cover",
            ]),
    ]

    static let correct = [
        Attempt(
            "a plain state may be written anywhere", .photoPicker,
            ["DispatchQueue.main.async { self.owner.photo = item as? UIImage }": "self.owner.photo = item as? UIImage"])
    ]

    @Test(arguments: mistakes) func isFound(_ attempt: Attempt) throws {
        try attempt.expectFinding("published-off-main")
    }

    @Test(arguments: correct) func staysSilent(_ attempt: Attempt) throws { try attempt.expectSilence() }

}
