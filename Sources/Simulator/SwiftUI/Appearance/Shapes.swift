// Accepted, not drawn.

public protocol Shape: _PrimitiveView {}

extension Shape {
    public func _update(_ node: _ViewNode) {}

    nonisolated public func fill<S: ShapeStyle>(_ content: S) -> some View { self }
    nonisolated public func stroke<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1) -> some View { self }
    nonisolated public func strokeBorder<S: ShapeStyle>(_ content: S, lineWidth: CGFloat = 1) -> some View { self }
}

public enum RoundedCornerStyle: Sendable {
    case circular, continuous
}

nonisolated public struct Rectangle: Shape {
    public init() {}
}

nonisolated public struct RoundedRectangle: Shape {
    public init(cornerRadius: CGFloat, style: RoundedCornerStyle = .continuous) {}
}

nonisolated public struct Circle: Shape {
    public init() {}
}

nonisolated public struct Capsule: Shape {
    public init(style: RoundedCornerStyle = .continuous) {}
}

extension Shape where Self == Circle {
    nonisolated public static var circle: Circle { Circle() }
}

extension Shape where Self == Capsule {
    nonisolated public static var capsule: Capsule { Capsule() }
}

extension Shape where Self == RoundedRectangle {
    nonisolated public static func rect(cornerRadius: CGFloat) -> Self { Self(cornerRadius: cornerRadius) }
}
