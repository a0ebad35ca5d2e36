import DeviceProtocol
import Script

extension Player {
    /// An action for the device, and the line that repeats it.
    typealias Move = (action: Action, line: Command)

    /// Turns a line into what a finger does on the present screen.
    func resolve(_ command: Command) -> Result<[Move], Mismatch> {
        guard let screen = run.screen else { return .failure(Mismatch(expected: "a screen", actual: "none")) }
        if case .closePicker = command {
            guard screen.frontPicker != nil else { return .success([]) }
            return resolve(screen.layers.last?.canSwipeDown == true ? .swipeDown : .cancel)
        }
        if case .pick([]) = command {
            // Never the photo before, so that a second pick can be told from the first.
            let fresh: [Int] = (1...DeviceConstants.photoNames.count).filter { !run.pickedPhotos.contains($0) }
            return resolve(.pick([random.choose(from: fresh) ?? 1]))
        }
        return Result { () throws(Mismatch) in [(try screen.action(for: command), command)] }
    }
}

extension Screen {
    fileprivate func action(for command: Command) throws(Mismatch) -> Action {
        switch command {
        case .tap(let labels): return try tap(labels)
        case .tapImage:
            let holder: Element? = enabledButtons.first { button in
                button.flattened.contains { if case .image(let info) = $0.kind { info.photo != nil } else { false } }
            }
            return .tap(
                try require(
                    holder, "a photo that can be tapped", frontPhotos.isEmpty ? "no photo" : "it does not respond"
                ).id)
        case .choose(let position):
            let isChoosing: Bool = [.dialog, .alert].contains(layers.last?.kind)
            let choices: [Element] = isChoosing ? frontElements.filter { $0.kind == .button } : []
            let found: String = isChoosing ? "\(choices.count) choices" : "no dialog"
            return .tap(
                try enabled(require(choices.dropFirst(position - 1).first, "a dialog with choice \(position)", found))
                    .id)
        case .pick(let photos):
            let picker: PickerStatus = try require(frontPicker, "an open picker", "no picker")
            try require(picker.source != .empty, "photos in the picker", "its filter lets none through")
            try require(
                picker.selectionLimit <= 0 || photos.count <= picker.selectionLimit,
                "a picker that takes \(photos.count) photos", "its selection limit is \(picker.selectionLimit)")
            return .pick(photos: photos)
        case .cancel:
            try require(frontPicker != nil, "an open picker", "no picker")
            return .cancel
        case .swipeDown:
            try require(
                layers.last?.canSwipeDown == true, "a sheet that can be swiped away",
                layers.count > 1 ? "this one cannot" : "no sheet")
            return .swipeDown
        case .back:
            try require(backTitle != nil, "a back button", "none on screen")
            return .back
        case .type(let text, let label):
            return .type(text, into: try enabled(control(labelled: label, "field", where: \.isField).get()).id)
        case .submit:
            try require(isEditing, "a field that is being edited", "none is")
            return .submit
        case .toggle(let label):
            return .tap(try enabled(control(labelled: label, "switch", where: \.isToggle).get()).id)
        case .slide(let label?, let fraction):
            return .slide(
                try enabled(control(labelled: label, "slider", where: \.isSlider).get()).id, fraction: fraction)
        case .slide(nil, let fraction):
            return .slide(
                try require(enabledSliders.first, "an enabled slider", "none on screen").id, fraction: fraction)
        case .wait(let seconds): return .wait(seconds: seconds)
        case .pushProbe: return .pushProbe
        case .given, .open, .image, .closePicker, .expect: throw Mismatch(expected: "an action", actual: "`\(command)`")
        }
    }

    var isEditing: Bool {
        frontElements.contains { if case .field(_, _, isFocused: true) = $0.kind { true } else { false } }
    }

    private func tap(_ labels: [String]) throws(Mismatch) -> Action {
        var firstMismatch: Mismatch?
        for label in labels {
            switch control(labelled: label, "control", where: { $0.isControl && !$0.isSlider }) {
            case .success(let control): return .tap(try enabled(control).id)
            case .failure(let mismatch): firstMismatch = firstMismatch ?? mismatch
            }
            // The system's own buttons answer to their titles too.
            if frontPicker != nil && label.folded == "cancel" { return .cancel }
            if let backTitle, ["back", backTitle.folded].contains(label.folded) { return .back }
        }
        throw Mismatch(
            expected: "a control labelled \(labels.map(\.quoted).joined(separator: " or "))",
            actual: firstMismatch?.actual ?? "none")
    }

    private func enabled(_ control: Element) throws(Mismatch) -> Element {
        try require(
            control.isEnabled, "\(control.labels.first?.quoted ?? "the control") to be enabled", "it is disabled")
        return control
    }

    private func require(_ holds: Bool, _ expected: String, _ actual: String) throws(Mismatch) {
        if !holds { throw Mismatch(expected: expected, actual: actual) }
    }

    private func require<Value>(_ value: Value?, _ expected: String, _ actual: String) throws(Mismatch) -> Value {
        guard let value else { throw Mismatch(expected: expected, actual: actual) }
        return value
    }
}
