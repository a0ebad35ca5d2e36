import DeviceProtocol

enum SourceUnavailable: Mistake {
    static let id: String = "source-unavailable"
    static let summary: String = "the camera is not there"

    static func findings(in evidence: Evidence) -> [Finding] {
        let advice: String =
            "Choose `.camera` only where `UIImagePickerController.isSourceTypeAvailable(.camera)` is true."
        for (ending, place) in evidence.endings {
            guard case .fatal(.exception(_, let reason)) = ending.cause, reason.hasPrefix("Source type"),
                reason.hasSuffix("not available")
            else { continue }
            return [
                finding(
                    at: place, "This phone has no camera, and UIKit throws as soon as `sourceType` is set to one.",
                    try: advice)
            ]
        }
        guard evidence.pickers.contains(where: { $0.source == .camera }),
            !evidence.project.files.contains(where: {
                !$0.mentionedNames.isDisjoint(with: ["isSourceTypeAvailable", "isCameraDeviceAvailable"])
            })
        else { return [] }
        return [
            finding(
                .warning, at: evidence.project.files.compactMap { $0.root.mention(of: "camera") }.first?.place,
                "The picker uses the camera without asking whether there is one. Where there is none, the app crashes.",
                try: advice)
        ]
    }
}

extension SourceUnavailable {
    static let story: Story = Story(
        reason: """
            Not every device has a camera that an app may use. UIKit does not fall back to the library: it throws an \
            exception as soon as `sourceType` is set to something that is not there, and Swift cannot catch it.
            """,
        wrong: """
            picker.sourceType = .camera
            """,
        right: """
            if UIImagePickerController
                .isSourceTypeAvailable(.camera) {
                picker.sourceType = .camera
            }
            """,
        inXcode: """
            The console says "Source type 1 not available". Here, `given no camera` takes the camera away.
            """)
}
