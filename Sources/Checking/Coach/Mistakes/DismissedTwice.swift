import DeviceProtocol

enum DismissedTwice: Mistake {
    static let id: String = "dismissed-twice"

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.picks.compactMap { pick in
            let requests: [(route: DismissalRoute, frames: CallStack)] = pick.events.compactMap {
                if case .dismissRequested(let route, let frames) = $0 { (route, frames) } else { nil }
            }
            guard let byUIKit = requests.first(where: { $0.route == .controller }),
                requests.contains(where: { $0.route == .environment || $0.route == .binding })
            else { return nil }
            let closedMore: Bool = pick.events.count { if case .dismissed = $0 { true } else { false } } > 1
            return finding(
                closedMore ? .error : .warning, at: evidence.place(of: byUIKit.frames, in: pick.result),
                "The picker is dismissed twice, through UIKit and through SwiftUI. "
                    + (closedMore
                        ? "The second dismissal closed the sheet underneath."
                        : "If a sheet ever lies underneath, it will close too."),
                try: "Keep one of the two.")
        }
    }
}
