import DeviceProtocol

@MainActor @preconcurrency
open class UINavigationItem: NSObject {
    public enum LargeTitleDisplayMode: Int, Sendable {
        case automatic, always, never
    }

    public enum BackButtonDisplayMode: Int, Sendable {
        case `default`, generic, minimal
    }

    open var title: String?
    open var backButtonTitle: String?
    open var backButtonDisplayMode: BackButtonDisplayMode = .default
    open var hidesBackButton: Bool = false
    open var leftBarButtonItems: [UIBarButtonItem]?
    open var rightBarButtonItems: [UIBarButtonItem]?
    open var largeTitleDisplayMode: LargeTitleDisplayMode = .automatic

    /// A SwiftUI screen's own choice, which wins over its navigation controller's.
    package var hidesBar: Bool?
    /// A SwiftUI screen's toolbar.
    package var hostedItems: (() -> [Widget])?

    open var leftBarButtonItem: UIBarButtonItem? {
        get { leftBarButtonItems?.first }
        set { leftBarButtonItems = newValue.map { [$0] } }
    }

    open var rightBarButtonItem: UIBarButtonItem? {
        get { rightBarButtonItems?.first }
        set { rightBarButtonItems = newValue.map { [$0] } }
    }

    /// What the next screen's back button says.
    var titleAsBack: String { (backButtonDisplayMode == .default ? backButtonTitle ?? title : nil) ?? "Back" }

    var widgets: [Widget] {
        ((leftBarButtonItems ?? []) + (rightBarButtonItems ?? []).reversed()).map(\.widget) + (hostedItems?() ?? [])
    }
}

@MainActor @preconcurrency
open class UIBarButtonItem: NSObject {
    public enum Style: Int, Sendable {
        case plain, done
    }

    public enum SystemItem: Int, Sendable {
        case done, cancel, edit, save, add, camera, trash, close
    }

    open var title: String?
    open var image: UIImage?
    open var isEnabled: Bool = true
    open weak var target: AnyObject?
    open var action: Selector?
    open var primaryAction: UIAction?

    public convenience init(title: String?, style: Style, target: Any?, action: Selector?) {
        self.init()
        self.title = title
        self.target = target.map { $0 as AnyObject }
        self.action = action
    }

    public convenience init(image: UIImage?, style: Style, target: Any?, action: Selector?) {
        self.init(title: nil, style: style, target: target, action: action)
        self.image = image
    }

    public convenience init(barButtonSystemItem systemItem: SystemItem, target: Any?, action: Selector?) {
        self.init(title: "\(systemItem)".capitalized, style: .plain, target: target, action: action)
    }

    public convenience init(title: String? = nil, image: UIImage? = nil, primaryAction: UIAction?) {
        self.init(title: title ?? primaryAction?.title, style: .plain, target: nil, action: nil)
        self.image = image ?? primaryAction?.image
        self.primaryAction = primaryAction
    }

    var widget: Widget {
        Widget(.button, children: (image?.widgets ?? []) + Widget.text(title), isEnabled: isEnabled) { [self] _ in
            if let target { action?.send(to: target, self) }
            primaryAction?.perform(from: self)
        }
    }
}

@MainActor @preconcurrency
open class UINavigationBar: UIView {
    // Accepted, not drawn.
    open var prefersLargeTitles: Bool = false
    open var isTranslucent: Bool = true
    open var barTintColor: UIColor?
}
