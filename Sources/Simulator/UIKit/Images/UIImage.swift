package import DeviceProtocol

open class UIImage: NSObject, NSItemProviderReading, @unchecked Sendable {
    public enum Orientation: Int, Sendable {
        case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
    }

    public enum RenderingMode: Int, Sendable {
        case automatic, alwaysOriginal, alwaysTemplate
    }

    /// Where each encoded image came from, so that a photo is still known after a trip through `Data` or a file.
    nonisolated(unsafe) fileprivate static var encodedOrigins: [Data: ImageInfo] = [:]

    package let origin: ImageInfo
    package let bitmap: Bitmap?

    package init(bitmap: Bitmap?, origin: ImageInfo) {
        self.bitmap = bitmap
        self.origin = origin
    }

    public override convenience init() { self.init(bitmap: nil, origin: ImageInfo()) }

    public convenience init?(named name: String) { self.init(bitmap: nil, origin: ImageInfo(name: name)) }

    public convenience init?(systemName name: String) { self.init(named: name) }

    public convenience init?(data: Data) {
        guard let bitmap = Bitmap(decoding: data) else { return nil }
        self.init(bitmap: bitmap, origin: Self.encodedOrigins[data] ?? ImageInfo())
    }

    public convenience init?(contentsOfFile path: String) {
        guard let data = FileManager.default.contents(atPath: path) else { return nil }
        self.init(data: data)
    }

    open var size: CGSize { CGSize(width: bitmap?.width ?? 0, height: bitmap?.height ?? 0) }
    open var scale: CGFloat { 1 }
    open var imageOrientation: Orientation { .up }

    /// An empty `UIImage()` shows nothing.
    package var widgets: [Widget] { bitmap == nil && origin.name == nil ? [] : [Widget(.image(origin))] }

    open func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage { self }

    public func pngData() -> Data? { remembered(bitmap?.png) }

    public func jpegData(compressionQuality: CGFloat) -> Data? {
        remembered(bitmap?.jpeg(quality: Double(compressionQuality)))
    }

    func cropped(to area: CGRect) -> UIImage { UIImage(bitmap: bitmap?.cropped(to: area), origin: origin) }

    private func remembered(_ data: Data?) -> Data? {
        if let data { Self.encodedOrigins[data] = origin }
        return data
    }
}

extension UIImage: PhotoHolder {
    package var heldPhoto: Int? { origin.photo }
}

extension Data: PhotoHolder {
    package var heldPhoto: Int? { UIImage.encodedOrigins[self]?.photo }
}
