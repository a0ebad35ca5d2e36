import DeviceProtocol
import Script

/// One use of a picker, to pick or to cancel, and what followed until the app was idle.
struct Pick {
    /// Empty for Cancel.
    let photos: [Int]
    /// The keys of the info dictionary.
    let keys: [String]
    let events: [Event]
    let screenAfter: Screen?
    let result: CheckResult
    /// Whether this is the last pick of photos in its run.
    let isLast: Bool

    static func all(in result: CheckResult) -> [Pick] {
        let turns: [Run.Turn] = result.run?.turns ?? []
        let last: Int? = turns.lastIndex { if case .pick = $0.action { true } else { false } }
        return turns.enumerated().compactMap { index, turn in
            for case .pickerFinished(let photos, let keys, _) in turn.events {
                return Pick(
                    photos: photos, keys: keys, events: turn.events, screenAfter: turn.screen, result: result,
                    isLast: index == last)
            }
            return nil
        }
    }

    /// The app's own delegate method, if one ran.
    var delegateCall: (method: String, receiver: String)? {
        for case .call(let method, let receiver) in events where DelegateMethod.pickerMethods.contains(method) {
            return (method, receiver)
        }
        return nil
    }

    /// Whether the run went on to fail for want of this photo.
    var wasMissed: Bool {
        guard isLast, let run = result.run, run.mismatch != nil, run.ending == nil else { return false }
        switch run.lines.last {
        case .expect(.stateHoldsPickedImage, false), .expect(.image(.picked), false), .expect(.image(.any), false):
            return true
        case .expect(.image(.photo(let number)), false): return photos.contains(number)
        default: return false
        }
    }

    /// The states that still held the photo when the run failed.
    var holders: [PropertyName] {
        result.run?.inspection?.states.filter { $0.value.photos.contains(where: photos.contains) }.map(\.property) ?? []
    }

    /// The writes that carried the photo.
    var writes: [(target: PropertyName?, throughBinding: Bool)] {
        events.compactMap { event in
            guard case .write(_, let target, let value, let throughBinding) = event,
                value.photos.contains(where: photos.contains)
            else {
                return nil
            }
            return (target, throughBinding)
        }
    }

    /// Whether the photo got no further than a state, though the screen was there to show it.
    var stoppedInState: Bool { wasMissed && !holders.isEmpty && result.run?.screen?.frontPicker == nil }
}
