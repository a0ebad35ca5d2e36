extension Command: CustomStringConvertible {
    /// The line that parses back to this command.
    package var description: String {
        switch self {
        case .given(let condition): "given \(condition.rawValue)"
        case .tap(let labels): "tap " + labels.map(\.quoted).joined(separator: " or ")
        case .tapImage: "tap image"
        case .open(let opening): "open \(opening.rawValue)"
        case .image(let task): "\(task.rawValue) image"
        case .closePicker: "close picker"
        case .choose(let position): "choose \(position)"
        case .pick(let photos): (["pick"] + photos.map(String.init)).joined(separator: " ")
        case .cancel: "cancel"
        case .swipeDown: "swipe-down"
        case .back: "back"
        case .type(let text, let field): "type \(text.quoted) into \(field.quoted)"
        case .submit: "submit"
        case .toggle(let label): "toggle \(label.quoted)"
        case .slide(let label, let fraction): "slide \(label.map { $0.quoted + " " } ?? "")\(fraction)"
        case .wait(let seconds): "wait \(seconds)s"
        case .pushProbe: "push probe"
        case .expect(let expectation, let isNegated): "expect \(isNegated ? "no " : "")\(expectation)"
        }
    }
}

extension Expectation: CustomStringConvertible {
    package var description: String {
        switch self {
        case .text(let text): "text \(text.quoted)"
        case .presented(let kind): kind.rawValue
        case .enabled(let label): "enabled \(label.quoted)"
        case .disabled(let label): "disabled \(label.quoted)"
        case .image(.any): "image"
        case .image(.photo(let number)): "image \(number)"
        case .image(let quality): "image \(quality)"
        case .saved(let quality): "saved" + (quality.map { " \($0.rawValue)" } ?? "")
        case .call(let method): "call \(method.quoted)"
        case .delegateIsCoordinator: "delegate coordinator"
        case .stateHoldsPickedImage: "state image picked"
        case .output(let text): "output \(text.quoted)"
        case .warning(let text): "warning" + (text.map { " " + $0.quoted } ?? "")
        case .crash(let text): "crash \(text.quoted)"
        case .controllers(let chain): "controllers \(chain.joined(separator: " > ").quoted)"
        case .field(let label, let text): "field \(label.quoted) \(text.quoted)"
        case .keyboard: "keyboard"
        case .injectedOnce(let type): "injected once \(type.quoted)"
        }
    }
}

extension String {
    /// As a script spells this text.
    package var quoted: String {
        let escapes: [Unicode.Scalar: String] = ["\\": "\\\\", "\"": "\\\"", "\n": "\\n", "\t": "\\t"]
        return "\"" + unicodeScalars.map { escapes[$0] ?? String($0) }.joined() + "\""
    }
}
