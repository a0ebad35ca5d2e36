import DeviceProtocol

enum LoadedAfterDismiss: Mistake {
    static let id: String = "loaded-after-dismiss"
    static let summary: String = "onDismiss runs before the photo has loaded"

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

extension LoadedAfterDismiss {
    static let story: Story = Story(
        reason: """
            PHPicker hands over a promise of a photo, and `loadObject` fetches it in the background. Meanwhile the \
            sheet is closing. A small photo wins that race. A large one, or one in iCloud, loses it, and `onDismiss` \
            finds nothing, or the photo from last time.
            """,
        wrong: """
            .sheet(isPresented: $isPicking, onDismiss: load) {
                PhotoPicker(image: $photo)
            }
            """,
        right: """
            .sheet(isPresented: $isPicking) {
                PhotoPicker(image: $photo)
            }
            .onChange(of: photo) { load() }
            """,
        inXcode: """
            It often works in the simulator and fails on a phone. Print from `onDismiss` and from the load's \
            handler, and compare the order. Here, `given slow photos` makes the photo lose.
            """)
}
