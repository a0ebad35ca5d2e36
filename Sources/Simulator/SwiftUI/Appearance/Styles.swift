// Accepted, not drawn.

public protocol PrimitiveButtonStyle {}
public protocol TextFieldStyle {}
public protocol ListStyle {}
public protocol NavigationViewStyle {}

public struct PlainButtonStyle: PrimitiveButtonStyle {
    public init() {}
}

public struct RoundedBorderTextFieldStyle: TextFieldStyle {
    public init() {}
}

public struct PlainListStyle: ListStyle {
    public init() {}
}

public struct StackNavigationViewStyle: NavigationViewStyle {
    public init() {}
}

extension PrimitiveButtonStyle where Self == PlainButtonStyle {
    public static var plain: Self { Self() }
    public static var bordered: Self { Self() }
    public static var borderless: Self { Self() }
    public static var borderedProminent: Self { Self() }
}

extension TextFieldStyle where Self == RoundedBorderTextFieldStyle {
    public static var plain: Self { Self() }
    public static var roundedBorder: Self { Self() }
}

extension ListStyle where Self == PlainListStyle {
    public static var plain: Self { Self() }
    public static var grouped: Self { Self() }
    public static var insetGrouped: Self { Self() }
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
    public static var stack: Self { Self() }
}

extension View {
    nonisolated public func buttonStyle<S: PrimitiveButtonStyle>(_ style: S) -> some View { self }
    nonisolated public func textFieldStyle<S: TextFieldStyle>(_ style: S) -> some View { self }
    nonisolated public func listStyle<S: ListStyle>(_ style: S) -> some View { self }
    nonisolated public func navigationViewStyle<S: NavigationViewStyle>(_ style: S) -> some View { self }
}
