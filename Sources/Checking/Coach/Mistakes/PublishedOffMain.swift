enum PublishedOffMain: Mistake {
    static let id: String = "published-off-main"

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.warnings(.publishedOffMain).map { message, place in
            finding(
                at: place, "This changes a published property on a background thread. Xcode warns: \"\(message)\"",
                try: "Make the change inside `DispatchQueue.main.async { … }` or `Task { @MainActor in … }`.")
        }
    }
}
