/// Pixels in rows from the top, four bytes each: red, green, blue, alpha.
package struct Bitmap: Sendable {
    package let width: Int
    package let height: Int
    package var bytes: [UInt8]

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
        bytes = [UInt8](repeating: 0, count: width * height * 4)
    }

    func cropped(to area: CGRect) -> Bitmap {
        var result: Bitmap = Bitmap(width: Int(area.width), height: Int(area.height))
        for row in 0..<result.height {
            let start: Int = ((Int(area.minY) + row) * width + Int(area.minX)) * 4
            let length: Int = result.width * 4
            result.bytes.replaceSubrange(row * length..<(row + 1) * length, with: bytes[start..<start + length])
        }
        return result
    }
}
