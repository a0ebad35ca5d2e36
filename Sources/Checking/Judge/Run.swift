import Device
import DeviceProtocol
import Script

/// Why a line of a script, or a check, did not hold.
package struct Mismatch: Error, Sendable, Equatable {
    package let expected: String
    package let actual: String
}

/// All that was seen of one app in one process.
package struct Run: Sendable {
    /// The launch or one action, and what followed from it.
    package struct Turn: Sendable {
        package let action: Action?
        package let events: [Event]
        /// Nil if the app ended.
        package let screen: Screen?
    }

    package internal(set) var turns: [Turn] = []
    /// The lines so far, with the judge's own choices spelled out, so that they can be replayed.
    package internal(set) var lines: [Command] = []
    /// How far the script got, as a line of its own file.
    package internal(set) var scriptLine: Int?
    package internal(set) var output: String = ""
    package internal(set) var ending: Ending?
    /// Whether the script asked for that ending.
    var wasEndingExpected: Bool = false
    /// Set when the last of `lines` did not hold.
    package internal(set) var mismatch: Mismatch?
    /// What the app held when a line failed.
    package internal(set) var inspection: Inspection?

    package var events: [Event] { turns.flatMap(\.events) }

    /// The last that the phone showed.
    package var screen: Screen? { turns.last { $0.screen != nil }?.screen }

    var actions: [Action] { turns.compactMap(\.action) }

    var pickedPhotos: [Int] {
        actions.compactMap { if case .pick(let photos) = $0 { photos } else { nil } }.last ?? []
    }

    var unexpectedEnding: Ending? { wasEndingExpected ? nil : ending }

    /// Whether the last action changed the photo's filters or their settings.
    var didChangeFilters: Bool {
        let (shown, before): ([ImageInfo], [ImageInfo]) = (screen?.frontPhotos ?? [], turns.dropLast().lastPhotos)
        return !shown.isEmpty && !before.isEmpty && shown.map(\.filters) != before.map(\.filters)
    }
}

extension Sequence<Run.Turn> {
    /// From the last screen that showed any, since a dialog or an alert may have been in front after that.
    var lastPhotos: [ImageInfo] { compactMap(\.screen?.frontPhotos).last { !$0.isEmpty } ?? [] }
}

extension [Event] {
    var savedImages: [ImageInfo] { compactMap { if case .saved(let image) = $0 { image } else { nil } } }
}
