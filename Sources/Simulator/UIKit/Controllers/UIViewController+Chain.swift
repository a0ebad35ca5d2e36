extension UIViewController {
    /// The nearest class of the frameworks' own in this controller's ancestry.
    package var frameworkClassName: String {
        let modules: [Substring] = ["UIKit", "SwiftUI", "PhotosUI", "MessageUI", "SafariServices"]
        let classes: some Sequence<AnyClass> = sequence(first: type(of: self), next: _getSuperclass)
        return typeName(classes.first { modules.contains(_typeName($0).prefix { $0 != "." }) } ?? UIViewController.self)
    }

    /// This controller, then each child, then each presented controller on the way to the front screen.
    package var chainToFront: [UIViewController] {
        let shownChild: UIViewController? = children.last { $0.viewIfLoaded?.superview != nil }
        return [self] + (shownChild?.chainToFront ?? []) + (presented?.controller.chainToFront ?? [])
    }

    /// The controllers from the window to this one.
    package var chainFromWindow: [UIViewController] {
        ((parent ?? presentation?.presenter)?.chainFromWindow ?? []) + [self]
    }
}
