import DeviceProtocol

enum SourceUnavailable: Mistake {
    static let id: String = "source-unavailable"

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
