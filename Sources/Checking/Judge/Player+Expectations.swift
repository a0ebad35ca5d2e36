import Device
import DeviceProtocol
import Foundation
import Script

extension Player {
    /// Whether something is so, what that would mean in words, and what is there.
    private struct Observation {
        let holds: Bool
        let claim: String
        let actual: String
    }

    func judge(_ expectation: Expectation, isNegated: Bool) -> Mismatch? {
        do {
            let seen: Observation = try observe(expectation)
            if case .crash = expectation, let ending = run.ending {
                run.wasEndingExpected = seen.holds && !isNegated
                if isNegated { return Mismatch(ending) }
            }
            guard seen.holds == isNegated else { return nil }
            let denial: String = seen.claim.replacingOccurrences(
                of: "^(an?|the) ", with: "", options: .regularExpression)
            return Mismatch(expected: isNegated ? "no \(denial)" : seen.claim, actual: seen.actual)
        } catch {
            return error
        }
    }

    private func observe(_ expectation: Expectation) throws(Mismatch) -> Observation {
        switch expectation {
        case .call(let method):
            let calls: [String] = run.events.compactMap { if case .call(let name, _) = $0 { name } else { nil } }
            let holds: Bool = calls.contains { $0.includes(method) }
            return Observation(
                holds: holds, claim: "a call to \(method)", actual: holds ? "it was called" : "it was never called")
        case .output(let text):
            let printed: String = run.output.isEmpty ? "nothing was printed" : String(run.output.suffix(200)).quoted
            return Observation(holds: run.output.includes(text), claim: "the output \(text.quoted)", actual: printed)
        case .warning(let text):
            let warnings: [String] = run.events.compactMap {
                if case .warning(_, let message, _) = $0 { message } else { nil }
            }
            let match: String? = warnings.first { $0.includes(text ?? "") }
            return Observation(
                holds: match != nil, claim: "a run-time warning" + (text.map { " with \($0.quoted)" } ?? ""),
                actual: (match ?? warnings.first).map { String($0.prefix(300)).quoted } ?? "no warning")
        case .crash(let text):
            return Observation(
                holds: run.ending.map { $0.isCrash && $0.message.includes(text) } ?? false,
                claim: text.isEmpty ? "a crash" : "a crash with \(text.quoted)",
                actual: run.ending?.message ?? "no crash")
        default:
            guard let screen = run.turns.last?.screen else {
                throw Mismatch(expected: "a screen", actual: "the app has crashed")
            }
            return try observe(expectation, on: screen)
        }
    }

    private func observe(_ expectation: Expectation, on screen: Screen) throws(Mismatch) -> Observation {
        switch expectation {
        case .text(let text):
            let texts: [String] = screen.frontTexts
            return Observation(
                holds: texts.contains { $0.includes(text) }, claim: "the text \(text.quoted) on screen",
                actual: texts.isEmpty ? "no text" : texts.quotedList)
        case .presented(let kind):
            let holds: Bool = screen.shows(kind)
            return Observation(
                holds: holds, claim: "\(kind == .alert ? "an" : "a") \(kind.rawValue)",
                actual: holds ? "the \(kind.rawValue) is open" : "no \(kind.rawValue)")
        case .enabled(let label), .disabled(let label):
            let isEnabled: Bool = try screen.control(labelled: label, "control", where: \.isControl).get().isEnabled
            let wantsEnabled: Bool = expectation == .enabled(label)
            return Observation(
                holds: isEnabled == wantsEnabled,
                claim: "\(wantsEnabled ? "an enabled" : "a disabled") control \(label.quoted)",
                actual: "it is \(isEnabled ? "enabled" : "disabled")")
        case .field(let label, let text):
            var contents: String = ""
            if case .field(_, let held, _) = try screen.control(labelled: label, "field", where: \.isField).get().kind {
                contents = held
            }
            return Observation(
                holds: contents == text, claim: "the text \(text.quoted) in \(label.quoted)",
                actual: [contents].quotedList)
        case .keyboard:
            return Observation(
                holds: screen.isEditing, claim: "the keyboard",
                actual: "the keyboard is \(screen.isEditing ? "up" : "down")")
        case .image(let wanted): return try observe(image: wanted, on: screen)
        case .saved(let wanted): return observe(saved: wanted)
        case .delegateIsCoordinator:
            guard let delegate = screen.frontPicker?.delegate else {
                throw Mismatch(expected: "an open picker", actual: "no picker")
            }
            let holds: Bool = if case .coordinator = delegate { true } else { false }
            return Observation(
                holds: holds, claim: "the coordinator as the picker's delegate", actual: delegate.summary)
        case .stateHoldsPickedImage:
            let picked: [Int] = try requirePick()
            let holder: StateReport? = inspect()?.states.first { Set($0.value.photos).isSuperset(of: picked) }
            return Observation(
                holds: holder != nil, claim: "the picked photo in a state",
                actual: "\(holder?.property.description ?? "no state") holds it")
        case .controllers(let chain):
            return Observation(
                holds: screen.controllers == chain, claim: "the controllers \(chain.joined(separator: " > "))",
                actual: screen.controllers.isEmpty ? "none" : screen.controllers.prefix(20).joined(separator: " > "))
        case .injectedOnce(let type):
            let count: Int = inspect()?.injections.count { $0 == type } ?? 0
            return Observation(
                holds: count == 1, claim: "a single injection of \(type)", actual: "\(count) on the live screens")
        case .call, .output, .warning, .crash: return try observe(expectation)
        }
    }

    private func observe(image wanted: Expectation.Image, on screen: Screen) throws(Mismatch) -> Observation {
        let shown: [ImageInfo] = screen.frontPhotos
        let actual: String =
            shown.isEmpty
            ? (screen.frontPicker == nil ? "no image" : "the picker is still in front")
            : shown.prefix(8).map(\.summary).joined(separator: ", ")
        let numbers: Set<Int> = Set(shown.compactMap(\.photo))
        switch wanted {
        case .any: return Observation(holds: !shown.isEmpty, claim: "a photo on screen", actual: actual)
        case .photo(let number):
            return Observation(holds: numbers.contains(number), claim: "photo \(number) on screen", actual: actual)
        case .picked:
            return Observation(
                holds: numbers.isSuperset(of: try requirePick()), claim: "the picked photo on screen", actual: actual)
        case .filtered:
            return Observation(
                holds: screen.showsFilteredPhoto, claim: "a filtered photo on screen", actual: actual)
        case .changed:
            return Observation(
                holds: run.didChangeFilters, claim: "a change of filter or of its settings", actual: actual)
        }
    }

    private func observe(saved wanted: Expectation.Saved?) -> Observation {
        let saved: ImageInfo? = run.events.savedImages.last
        let actual: String = saved.map { "\($0.summary) was saved" } ?? "nothing was saved"
        switch wanted {
        case nil: return Observation(holds: saved != nil, claim: "an image in the album", actual: actual)
        case .shown:
            return Observation(
                holds: saved.map(run.turns.lastPhotos.contains) ?? false, claim: "the image on screen in the album",
                actual: actual)
        case .filtered:
            return Observation(
                holds: saved?.filters.isEmpty == false, claim: "a filtered image in the album", actual: actual)
        }
    }

    private func requirePick() throws(Mismatch) -> [Int] {
        guard !run.pickedPhotos.isEmpty else { throw Mismatch(expected: "a `pick` before this line", actual: "none") }
        return run.pickedPhotos
    }
}

extension String {
    /// Unlike Foundation's `contains`, true for an empty part.
    fileprivate func includes(_ part: String) -> Bool { part.isEmpty || contains(part) }
}
