/// Text with styles. Whatever goes in comes out as text: control codes are spelled out, never obeyed.
package struct StyledText: Sendable, ExpressibleByStringInterpolation {
    /// The values are ANSI codes, from the eight colours that light and dark themes both keep readable.
    package enum Style: String, Sendable {
        case plain = ""
        case bold = "1"
        case dim = "2"
        case italic = "3"
        case success = "1;32"
        case failure = "1;31"
        case warning = "1;33"
        case accent = "1;34"
        case code = "36"
    }

    private var spans: [(text: String, style: Style)] = []

    package init(_ text: String = "", _ style: Style = .plain) {
        let safe: String = text.unicodeScalars.map(Self.spelledOut).joined()
        if !safe.isEmpty { spans = [(safe, style)] }
    }

    package init(stringLiteral text: String) { self.init(text, .plain) }

    package static func + (left: StyledText, right: StyledText) -> StyledText {
        var sum: StyledText = left
        sum += right
        return sum
    }

    package static func += (left: inout StyledText, right: StyledText) {
        for (text, style) in right.spans { left.append(text, style) }
    }

    package var isEmpty: Bool { spans.isEmpty }

    /// In terminal columns, taking East Asian letters and emoji as two.
    package var width: Int { spans.reduce(0) { $1.text.reduce($0) { $0 + Self.width(of: $1) } } }

    package func rendered(colour: Bool) -> String {
        spans.map { colour && $1 != .plain ? "\u{1B}[\($1.rawValue)m\($0)\u{1B}[0m" : $0 }.joined()
    }

    /// Breaks at spaces. `first` opens the first line, and the others are indented to match.
    /// With `breakingWords`, no line is wider than `limit`.
    package func wrapped(to limit: Int, first: StyledText = "", breakingWords: Bool = false) -> [StyledText] {
        let indent: StyledText = StyledText(String(repeating: " ", count: first.width), .plain)
        let room: Int = max(limit - first.width, 10)
        var lines: [StyledText] = [""]
        var used: Int = 0
        for word in words(atMost: breakingWords ? room : .max) {
            if used > 0 && used + 1 + word.width > room {
                lines.append("")
                used = 0
            }
            // A space inside a styled phrase takes its style, so that the phrase stays one run of text.
            let before: Style = lines.last?.spans.last?.style ?? .plain
            lines[lines.count - 1] +=
                StyledText(used > 0 ? " " : "", before == word.spans.first?.style ? before : .plain) + word
            used += word.width + (used > 0 ? 1 : 0)
        }
        return lines.enumerated().map { ($0 == 0 ? first : indent) + $1 }
    }

    private func words(atMost limit: Int) -> [StyledText] {
        var words: [StyledText] = [""]
        var used: Int = 0
        for (text, style) in spans {
            for character in text {
                if character == " " || used + Self.width(of: character) > limit {
                    words.append("")
                    used = 0
                }
                guard character != " " else { continue }
                used += Self.width(of: character)
                words[words.count - 1].append(String(character), style)
            }
        }
        return words.filter { !$0.isEmpty }
    }

    private mutating func append(_ text: String, _ style: Style) {
        if spans.last?.style == style {
            spans[spans.count - 1].text.append(text)
        } else {
            spans.append((text, style))
        }
    }

    private static func width(of character: Character) -> Int {
        guard let scalar = character.unicodeScalars.first, !character.isASCII else { return 1 }
        let wide: [ClosedRange<UInt32>] = [
            0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF00...0xFF60,
        ]
        return scalar.properties.isEmojiPresentation || wide.contains { $0.contains(scalar.value) } ? 2 : 1
    }

    private static func spelledOut(_ scalar: Unicode.Scalar) -> String {
        if scalar == "\t" { return "    " }
        if scalar == "\n" { return " " }
        let isCode: Bool = scalar.properties.generalCategory == .control || scalar.properties.isBidiControl
        return isCode ? "\\u{\(String(scalar.value, radix: 16, uppercase: true))}" : String(scalar)
    }
}
