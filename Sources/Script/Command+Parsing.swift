import DeviceProtocol
import Support

extension Command {
    /// Nil for a blank line or a comment.
    package init?(parsing line: String) throws(Failure) {
        var tokens: Tokens = try Tokens(line)
        guard !tokens.isEmpty else { return nil }
        self = try tokens.command()
        guard tokens.isEmpty else { throw tokens.expected("the end of the line") }
    }
}

extension Tokens {
    private static let subjects: [String] =
        Expectation.Presented.allCases.map(\.rawValue) + [
            "text", "enabled", "disabled", "image", "saved", "call", "delegate", "state", "output", "warning", "crash",
            "controllers", "field", "keyboard", "injected",
        ]

    fileprivate mutating func command() throws(Failure) -> Command {
        let verb: String = try word("command", among: Command.verbs)
        if let task = Command.ImageTask(rawValue: verb) {
            try require("image")
            return .image(task)
        }
        switch verb {
        case "given":
            let words: String = remainingWords()
            guard let condition = Condition(rawValue: words) else {
                throw .input(Spelling.unknown("condition", words, among: Condition.allCases.map(\.rawValue)))
            }
            return .given(condition)
        case "tap":
            if accept("image") { return .tapImage }
            var labels: [String] = [try text("a label")]
            while accept("or") { labels.append(try text("a label")) }
            return .tap(labels: labels)
        case "open":
            return .open(try word("thing to open", among: ["picker", "dialog"]) == "picker" ? .picker : .dialog)
        case "close":
            try require("picker")
            return .closePicker
        case "choose": return .choose(try number("a choice", in: 1...100) { Int($0) })
        case "pick":
            var photos: [Int] = []
            while !isEmpty { photos.append(try photo()) }
            guard Set(photos).count == photos.count else { throw .input("A photo can be picked only once at a time.") }
            return .pick(photos)
        case "cancel": return .cancel
        case "swipe-down": return .swipeDown
        case "back": return .back
        case "type":
            let typed: String = try text("the text to type")
            try require("into")
            return .type(typed, into: try text("the field's label"))
        case "submit": return .submit
        case "toggle": return .toggle(try text("a label"))
        case "slide":
            let label: String? = isAtText ? try text("a label") : nil
            return .slide(label: label, fraction: try number("a fraction", in: 0...1) { Double($0) })
        case "wait":
            return .wait(seconds: try number("a time such as 0.5s, in seconds", in: 0...3_600, read: Self.seconds))
        case "push":
            try require("probe")
            return .pushProbe
        default:
            let isNegated: Bool = accept("no")
            return .expect(try expectation(isNegated: isNegated), isNegated: isNegated)
        }
    }

    private mutating func expectation(isNegated: Bool) throws(Failure) -> Expectation {
        let subject: String = try word("expectation", among: Self.subjects)
        if let presented = Expectation.Presented(rawValue: subject) { return .presented(presented) }
        switch subject {
        case "text": return .text(try text("the text"))
        case "enabled": return .enabled(try text("a label"))
        case "disabled": return .disabled(try text("a label"))
        case "image": return .image(try image())
        case "saved": return .saved(Expectation.Saved.allCases.first { accept($0.rawValue) })
        case "call": return .call(try text("a method's name"))
        case "delegate":
            try require("coordinator")
            return .delegateIsCoordinator
        case "state":
            try require("image")
            try require("picked")
            return .stateHoldsPickedImage
        case "output": return .output(try text("the text"))
        case "warning": return .warning(isEmpty ? nil : try text("part of the warning"))
        case "crash": return .crash(isEmpty ? "" : try text("part of the message"))
        case "controllers":
            return .controllers(
                try text("the chain").split(separator: ">").map { String($0).trimmed }.filter { !$0.isEmpty })
        case "field": return .field(try text("the field's label"), text: try text("its text"))
        case "keyboard": return .keyboard
        default:
            try require("once")
            return .injectedOnce(type: try text("the object's type"))
        }
    }

    private mutating func image() throws(Failure) -> Expectation.Image {
        if isEmpty { return .any }
        for quality in [Expectation.Image.picked, .filtered, .changed] where accept("\(quality)") { return quality }
        return .photo(try photo("`picked`, `filtered`, `changed` or a photo's number"))
    }

    private mutating func photo(_ what: String = "a photo's number") throws(Failure) -> Int {
        try number(what, in: 1...DeviceConstants.photoNames.count) { Int($0) }
    }

    private static func seconds(_ word: String) -> Double? {
        word.hasSuffix("ms")
            ? Double(word.dropLast(2)).map { $0 / 1_000 } : Double(word.hasSuffix("s") ? String(word.dropLast()) : word)
    }
}
