import DeviceProtocol

/// A string or a localised key. One generic overload for both keeps apps quick to type-check.
public protocol _TextLabel {
    var _text: Text { get }
}

extension String: _TextLabel {
    public var _text: Text { Text(verbatim: self) }
}

extension Substring: _TextLabel {
    public var _text: Text { Text(verbatim: String(self)) }
}

extension Text: _TextLabel {
    nonisolated public var _text: Text { self }
}

/// The phone speaks English only, so a key is its own translation.
public struct LocalizedStringKey: ExpressibleByStringInterpolation, Equatable, _TextLabel {
    private let string: String

    public init(_ value: String) { string = value }

    public init(stringLiteral value: String) { string = value }

    public var _text: Text { Text(verbatim: string) }
}

extension DefaultStringInterpolation {
    /// On iOS this belongs to `LocalizedStringKey`'s own interpolation.
    public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
        appendLiteral(String(format: specifier, value))
    }

    public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
    where F.FormatOutput == String {
        appendLiteral(format.format(input))
    }
}

nonisolated public struct Text: _PrimitiveView, Equatable, Sendable {
    let string: String

    public init(verbatim content: String) { string = content }

    public init(_ content: some _TextLabel) { self = content._text }

    public init<F: FormatStyle>(_ input: F.FormatInput, format: F) where F.FormatOutput == String {
        string = format.format(input)
    }

    public static func + (left: Text, right: Text) -> Text { Text(verbatim: left.string + right.string) }

    @MainActor public func _update(_ node: _ViewNode) {
        node.draw = { [string] _ in Widget.text(string) }
    }
}

// Accepted, not drawn.
extension Text {
    nonisolated public func font(_ font: Font?) -> Text { self }
    nonisolated public func fontWeight(_ weight: Font.Weight?) -> Text { self }
    nonisolated public func bold(_ isActive: Bool = true) -> Text { self }
    nonisolated public func italic(_ isActive: Bool = true) -> Text { self }
    nonisolated public func underline(_ isActive: Bool = true, color: Color? = nil) -> Text { self }
    nonisolated public func foregroundColor(_ color: Color?) -> Text { self }
    nonisolated public func foregroundStyle<S: ShapeStyle>(_ style: S) -> Text { self }
}
