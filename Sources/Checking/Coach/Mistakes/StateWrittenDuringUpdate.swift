enum StateWrittenDuringUpdate: Mistake {
    static let id: String = "state-written-during-update"

    static func findings(in evidence: Evidence) -> [Finding] {
        (evidence.warnings(.stateWrittenDuringUpdate) + evidence.warnings(.publishedDuringUpdate)).map {
            message, place in
            finding(
                at: place,
                "This writes state while SwiftUI is evaluating views, in `body`, make or update. The write may be lost, or "
                    + "start an endless round of updates. Xcode warns: \"\(message)\"",
                try:
                    "Let data flow only towards UIKit there. Write state from an action, a delegate method or `onChange`."
            )
        }
    }
}
