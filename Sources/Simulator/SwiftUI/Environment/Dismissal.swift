@MainActor @preconcurrency
public struct DismissAction {
    nonisolated(unsafe) let mode: PresentationMode

    public func callAsFunction() { mode.host?.dismiss() }
}

public struct PresentationMode: Equatable {
    weak var host: Host?

    public var isPresented: Bool {
        let host: Host? = host
        return assumingMainActor { host?.isDismissible ?? false }
    }

    public static func == (left: Self, right: Self) -> Bool { left.host === right.host }

    public mutating func dismiss() {
        let host: Host? = host
        assumingMainActor { host?.dismiss() }
    }
}

extension EnvironmentValues {
    private enum PresentationModeKey: EnvironmentKey {
        static var defaultValue: PresentationMode { PresentationMode() }
    }

    /// The screen that the reading view is on.
    var screen: PresentationMode {
        get { self[PresentationModeKey.self] }
        set { self[PresentationModeKey.self] = newValue }
    }

    public var presentationMode: Binding<PresentationMode> {
        let mode: PresentationMode = screen
        return Binding(source: mode.host, get: { mode }, set: { _ in })
    }

    public var dismiss: DismissAction { DismissAction(mode: screen) }

    public var isPresented: Bool { screen.isPresented }
}
