import Checking
import DeviceProtocol
import Terminal

/// The phone's front screen, one element a line.
package enum PhoneText {
    private static let innerWidth: Int = 44
    private static let maximumRows: Int = 60

    package static func lines(for screen: Screen) -> [StyledText] {
        guard let layer = screen.layers.last else { return [] }
        let title: String = layer.kind == .window ? "" : " \(layer.kind.rawValue) "
        let all: [StyledText] = layer.elements.flatMap(rows).flatMap { $0.wrapped(to: innerWidth, breakingWords: true) }
        let shown: [StyledText] =
            all.prefix(maximumRows) + (all.count > maximumRows ? ["… \(all.count - maximumRows) more lines"] : [])
        return [StyledText("╭─\(title)\(String(repeating: "─", count: innerWidth - title.count))─╮", .dim)]
            + (shown.isEmpty ? [StyledText("(blank)", .dim)] : shown).map { row in
                StyledText("│ ", .dim) + row
                    + StyledText(String(repeating: " ", count: max(innerWidth - row.width, 0)) + " │", .dim)
            } + [StyledText("╰─\(String(repeating: "─", count: innerWidth))─╯", .dim)]
    }

    private static func rows(for element: Element) -> [StyledText] {
        let inner: [StyledText] = element.children.flatMap(rows)
        let joined: StyledText = inner.dropFirst().reduce(inner.first ?? "") { $0 + " " + $1 }
        let state: StyledText = StyledText(element.isEnabled ? "" : " (disabled)", .dim)
        switch element.kind {
        case .text(let text): return text.lines.map { StyledText($0, .plain) }
        case .image(let image): return [StyledText("<\(image.summary)>", .code)]
        case .stack(.horizontal): return [joined]
        case .stack: return inner
        case .button:
            return [
                StyledText("[", .accent) + (inner.isEmpty ? StyledText(element.labels.first ?? " ", .plain) : joined)
                    + StyledText("]", .accent) + state
            ]
        case .toggle(let isOn): return [joined + StyledText(isOn ? " (on)" : " (off)", .accent) + state]
        case .slider(let fraction):
            let knob: Int = fraction > 0 ? Int((min(fraction, 1) * 16).rounded()) : 0
            return [
                joined
                    + StyledText(
                        " " + String(repeating: "━", count: knob) + "●" + String(repeating: "─", count: 16 - knob),
                        .accent) + state
            ]
        case .field(let placeholder, let text, let isFocused):
            return [
                StyledText("\(placeholder.isEmpty ? "field" : placeholder): ", .dim) + "\(text)"
                    + StyledText(isFocused ? "▏" : "_", .accent) + state
            ]
        case .bar(let title, let back):
            let bar: StyledText =
                StyledText(back.map { "‹ \($0) " } ?? "", .accent) + StyledText(title ?? "", .bold) + " " + joined
            return [bar, StyledText(String(repeating: "─", count: innerWidth), .dim)]
        case .picker(let picker):
            let photos: [StyledText] = DeviceConstants.photoNames.enumerated().map { "\($0 + 1) \($1)" }
            return [
                StyledText(picker.source == .camera ? "Camera" : "Photos", .bold) + StyledText(" [Cancel]", .accent)
            ]
                + (picker.source == .empty ? ["No photos"] : photos)
        }
    }
}
