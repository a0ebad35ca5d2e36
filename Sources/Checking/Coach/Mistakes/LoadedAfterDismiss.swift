import DeviceProtocol

enum LoadedAfterDismiss: Mistake {
    static let id: String = "loaded-after-dismiss"

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.picks.filter(\.stoppedInState).compactMap { pick in
            let afterwards: ArraySlice<Event> = pick.events.drop {
                if case .call("onDismiss", _) = $0 { false } else { true }
            }
            guard afterwards.contains(where: { if case .photoLoaded = $0 { true } else { false } }) else { return nil }
            return finding(
                at: evidence.project.files.compactMap { $0.root.mention(of: "onDismiss") }.first?.place,
                "`onDismiss` ran while the photo was still loading, so it found nothing, or the photo from before. "
                    + "A large photo, or one in iCloud, often loses that race.",
                try: "React to the photo's arrival instead: `.onChange(of: \(pick.holders.first?.name ?? "image"))`.")
        }
    }
}
