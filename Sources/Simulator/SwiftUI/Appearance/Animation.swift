/// Accepted, not drawn: a change takes effect at once.
public struct Animation: Equatable, Sendable {
    public static let `default`: Animation = Animation()
    public static let linear: Animation = Animation()
    public static let easeIn: Animation = Animation()
    public static let easeOut: Animation = Animation()
    public static let easeInOut: Animation = Animation()
    public static let spring: Animation = Animation()

    public static func linear(duration: TimeInterval) -> Animation { Animation() }
    public static func easeIn(duration: TimeInterval) -> Animation { Animation() }
    public static func easeOut(duration: TimeInterval) -> Animation { Animation() }
    public static func easeInOut(duration: TimeInterval) -> Animation { Animation() }
    public static func spring(response: Double = 0.5, dampingFraction: Double = 0.825) -> Animation { Animation() }
}

public struct Transaction {
    public var animation: Animation?

    public init(animation: Animation? = nil) { self.animation = animation }
}

public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
    try body()
}
