import DeviceProtocol
import Script

/// What a line asks for when it leaves the controls' names to the student.
enum Goal: Hashable {
    case open(Command.Opening)
    case image(Command.ImageTask)

    var line: Command {
        switch self {
        case .open(let opening): .open(opening)
        case .image(let task): .image(task)
        }
    }

    var wanted: String {
        switch self {
        case .open(let opening): "a control that opens a \(opening.rawValue)"
        case .image(.filter): "a filtered photo, or a control that filters it"
        case .image(.adjust): "a slider that changes the filter's settings"
        case .image(.save): "a control that saves an image to the album"
        }
    }

    /// `tried` is how many of the run's last actions were taken for this goal.
    func isReached(in run: Run, tried: Int) -> Bool {
        guard let screen = run.screen else { return false }
        switch self {
        case .open(.picker): return screen.frontPicker != nil
        case .open(.dialog): return screen.layers.last?.kind == .dialog
        case .image(.filter): return screen.showsFilteredPhoto
        case .image(.adjust): return tried > 0 && run.actions.last?.isSlide == true && run.didChangeFilters
        case .image(.save): return !run.turns.suffix(tried).flatMap(\.events).savedImages.isEmpty
        }
    }

    func controls(on screen: Screen) -> [Element] {
        switch self {
        case .open: screen.enabledButtons
        // Each wrong try costs a fresh start of the app, so the likeliest goes first.
        case .image(.save): screen.enabledButtons.filter(\.saysSave) + screen.enabledButtons.filter { !$0.saysSave }
        case .image(.filter): screen.enabledButtons + screen.enabledSliders
        // A slider that is on offer has to work now: that it would with another filter is no excuse.
        case .image(.adjust): screen.enabledSliders.isEmpty ? screen.enabledButtons : screen.enabledSliders
        }
    }
}

extension Element {
    fileprivate var saysSave: Bool { labels.contains { $0.folded == "save" } }
}

extension Action {
    var isSlide: Bool {
        if case .slide = self { true } else { false }
    }
}
