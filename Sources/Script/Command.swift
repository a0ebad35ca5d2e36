import DeviceProtocol

/// One line of a script.
package enum Command: Sendable, Hashable {
    package enum Opening: String, Sendable, CaseIterable {
        case picker, dialog
    }

    /// Something to do to the photo on screen, by whichever controls do it.
    package enum ImageTask: String, Sendable, CaseIterable {
        case filter, adjust, save
    }

    case given(Condition)
    /// The first of these labels that is on screen.
    case tap(labels: [String])
    case tapImage
    case open(Opening)
    case image(ImageTask)
    /// Leaves the picker if it is still open, by a swipe where the sheet allows it.
    case closePicker
    case choose(Int)
    /// No photos leaves the choice to the judge.
    case pick([Int])
    case cancel
    case swipeDown
    case back
    case type(String, into: String)
    case submit
    case toggle(String)
    case slide(label: String?, fraction: Double)
    case wait(seconds: Double)
    case pushProbe
    case expect(Expectation, isNegated: Bool)

    /// The words that a line can start with.
    package static let verbs: [String] = [
        "given", "tap", "open", "close", "choose", "pick", "cancel", "swipe-down", "back", "type", "submit", "toggle",
        "slide", "filter", "adjust", "save", "wait", "push", "expect",
    ]
}

/// Something that is true or false of the phone.
package enum Expectation: Sendable, Hashable {
    package enum Presented: String, Sendable, CaseIterable {
        case picker, sheet, alert, dialog
    }

    package enum Image: Sendable, Hashable {
        case any, picked, filtered, changed
        case photo(Int)
    }

    package enum Saved: String, Sendable, CaseIterable {
        case shown, filtered
    }

    case text(String)
    case presented(Presented)
    case enabled(String)
    case disabled(String)
    case image(Image)
    /// Nil for any image.
    case saved(Saved?)
    case call(String)
    case delegateIsCoordinator
    case stateHoldsPickedImage
    case output(String)
    case warning(String?)
    case crash(String)
    case controllers([String])
    /// The field with this label holds exactly this text.
    case field(String, text: String)
    /// Whether some field is being edited.
    case keyboard
    case injectedOnce(type: String)
}
