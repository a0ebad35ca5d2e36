import Foundation
import Project

enum WrongInfoKey: Mistake {
    static let id: String = "wrong-info-key"
    static let summary: String = "the info dictionary gives nil"

    private static let reasons: [String: String] = [
        "editedImage": "It is there only when the picker's `allowsEditing` is on",
        "cropRect": "It is there only when the picker's `allowsEditing` is on",
        "mediaURL": "It is there only for a video", "livePhoto": "It is there only for a Live Photo",
        "phAsset": "It needs access to the whole library", "mediaMetadata": "It is there only for the camera",
        "imageURL": "A photo from the camera has no file", "originalImage": "The picker is set to videos only",
    ]

    static func findings(in evidence: Evidence) -> [Finding] {
        let stringKeys: [Finding] = evidence.errors.filter {
            $0.message.contains("'String'") && $0.message.contains("InfoKey")
        }.map {
            finding(
                at: $0.place,
                "The info dictionary's keys are not strings. They were before Swift 4.2, and older tutorials still show that.",
                try: "Write `info[.originalImage]`.")
        }
        return stringKeys + evidence.picks.compactMap { absentKey(in: $0, evidence: evidence) }
    }

    private static func absentKey(in pick: Pick, evidence: Evidence) -> Finding? {
        let crashed: Bool = pick.screenAfter == nil && pick.result.run?.unexpectedEnding?.isCrash == true
        guard !pick.keys.isEmpty, crashed || (pick.wasMissed && pick.holders.isEmpty), let call = pick.delegateCall,
            let body = evidence.method(call.method, on: call.receiver)?.body
        else { return nil }
        let keys: [Code] = body.memberAccesses.map(\.name).filter { reasons[$0.text] != nil }
        let readsImage: Bool = keys.contains { $0.text.hasSuffix("Image") && pick.keys.contains($0.text) }
        guard !readsImage, let key = keys.first(where: { !pick.keys.contains($0.text) }) else { return nil }
        return finding(
            at: key.place, "This pick carries no `.\(key.text)`, so the lookup gives nil. \(reasons[key.text] ?? "").",
            try: "Use a key that is there: \(pick.keys.map { "." + $0 }.joined(separator: ", ")).")
    }
}

extension WrongInfoKey {
    static let story: Story = Story(
        reason: """
            What the info dictionary holds depends on the pick. A photo always has `.originalImage`. `.editedImage` \
            is there only if `allowsEditing` was on, and `.mediaURL` only for a video. A missing key gives nil, and \
            so does a cast to the wrong type: `as?` then skips your code without a word, and `as!` crashes.
            """,
        wrong: """
            let image = info[.editedImage] as? UIImage
            """,
        right: """
            let found = info[.editedImage] ?? info[.originalImage]
            let image = found as? UIImage
            """,
        inXcode: """
            Stop in the delegate method, and enter `po info.keys`.
            """)
}
