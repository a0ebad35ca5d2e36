public enum UIUserInterfaceIdiom: Int, Sendable {
    case unspecified = -1
    case phone, pad, tv, carPlay, mac, vision
}

@MainActor @preconcurrency
open class UIDevice: NSObject {
    public static let current: UIDevice = UIDevice()

    public let name: String = "iPhone"
    public let model: String = "iPhone"
    public let systemName: String = "iOS"
    public let systemVersion: String = "18.0"
    public let userInterfaceIdiom: UIUserInterfaceIdiom = .phone
}

open class UIPasteboard: NSObject, @unchecked Sendable {
    public static let general: UIPasteboard = UIPasteboard()

    open var string: String?
    open var image: UIImage?
    open var hasStrings: Bool { string != nil }
    open var hasImages: Bool { image != nil }
}

/// Accepted, not drawn: the phone does not vibrate.
@MainActor @preconcurrency
open class UIFeedbackGenerator: NSObject {
    open func prepare() {}
}

@MainActor @preconcurrency
open class UIImpactFeedbackGenerator: UIFeedbackGenerator {
    public enum FeedbackStyle: Int, Sendable {
        case light, medium, heavy, soft, rigid
    }

    public init(style: FeedbackStyle = .medium) {}

    open func impactOccurred(intensity: CGFloat = 1) {}
}

@MainActor @preconcurrency
open class UINotificationFeedbackGenerator: UIFeedbackGenerator {
    public enum FeedbackType: Int, Sendable {
        case success, warning, error
    }

    open func notificationOccurred(_ notificationType: FeedbackType) {}
}

@MainActor @preconcurrency
open class UISelectionFeedbackGenerator: UIFeedbackGenerator {
    open func selectionChanged() {}
}
