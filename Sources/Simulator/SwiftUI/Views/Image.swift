import DeviceProtocol

nonisolated public struct Image: _PrimitiveView, Equatable, Sendable {
    public enum ResizingMode: Sendable {
        case tile, stretch
    }

    public enum TemplateRenderingMode: Sendable {
        case template, original
    }

    public enum Scale: Sendable {
        case small, medium, large
    }

    private let image: UIImage?

    public init(uiImage: UIImage) { image = uiImage }

    public init(_ name: String, bundle: Bundle? = nil) { image = UIImage(named: name) }

    public init(decorative name: String, bundle: Bundle? = nil) { image = UIImage(named: name) }

    public init(systemName: String) { image = UIImage(systemName: systemName) }

    public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image { self }

    public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image { self }

    @MainActor public func _update(_ node: _ViewNode) {
        node.draw = { [image] _ in image?.widgets ?? [] }
    }
}

extension Image: PhotoHolder {
    nonisolated package var heldPhoto: Int? { image?.heldPhoto }
}

nonisolated public struct Label<Title: View, Icon: View>: _PrimitiveView {
    private let title: Title
    private let icon: Icon

    public init(@ViewBuilder title: () -> Title, @ViewBuilder icon: () -> Icon) {
        self.title = title()
        self.icon = icon()
    }

    public init(_ title: some _TextLabel, systemImage name: String) where Title == Text, Icon == Image {
        self.title = title._text
        icon = Image(systemName: name)
    }

    @MainActor public func _update(_ node: _ViewNode) { node.stack(.horizontal, icon, title) }
}
