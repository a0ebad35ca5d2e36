@MainActor @preconcurrency
open class UIImageView: UIView {
    open var image: UIImage?

    public override init(frame: CGRect) { super.init(frame: frame) }

    public init(image: UIImage?) {
        self.image = image
        super.init(frame: CGRect(origin: .zero, size: image?.size ?? .zero))
    }

    public required init?(coder: NSCoder) { nil }

    override func drawContent() -> [Widget] { (image?.widgets ?? []) + super.drawContent() }
}
