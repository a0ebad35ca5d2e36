import Foundation

/// Archives made here, so that they can hold entries that no archiver would write.
enum Packing {
    static func tar(_ entries: [(path: String, contents: Data)], links: [String: String] = [:]) -> Data {
        func header(_ path: String, size: Int, link: String?) -> Data {
            var block = [UInt8](repeating: 0, count: 512)
            func put(_ text: String, at offset: Int) {
                block.replaceSubrange(offset..<offset + text.utf8.count, with: text.utf8)
            }
            put(path, at: 0)
            for offset in [100, 108, 116, 136] { put("0000644", at: offset) }
            put(String(format: "%011o", size), at: 124)
            put("        " + (link.map { "2" + $0 } ?? "0"), at: 148)
            put("ustar\000", at: 257)
            put(String(format: "%06o", block.reduce(0) { $0 + Int($1) }) + "\0", at: 148)
            return Data(block)
        }
        var data = Data()
        for (path, contents) in entries {
            data += header(path, size: contents.count, link: nil) + contents + Data(count: -contents.count & 511)
        }
        for (path, target) in links { data += header(path, size: 0, link: target) }
        return data + Data(count: 1024)
    }

    static func zip(_ files: [String: String]) -> Data {
        zip(files.sorted { $0.key < $1.key }.map { (Array($0.key.utf8), Data($0.value.utf8)) })
    }

    /// Without compression, and without the flag that says how names are encoded.
    static func zip(_ entries: [(path: [UInt8], contents: Data)]) -> Data {
        func bytes(_ fields: (value: Int, size: Int)...) -> Data {
            Data(
                fields.flatMap { field in (0..<field.size).map { UInt8(truncatingIfNeeded: field.value >> (8 * $0)) } })
        }
        var (body, directory) = (Data(), Data())
        for (path, contents) in entries {
            let shared = bytes(
                (20, 2), (0, 8), (checksum(contents), 4), (contents.count, 4), (contents.count, 4), (path.count, 2),
                (0, 2))
            directory += bytes((0x0201_4B50, 4), (20, 2)) + shared + bytes((0, 6), (0, 4), (body.count, 4)) + path
            body += bytes((0x0403_4B50, 4)) + shared + path + contents
        }
        return body + directory
            + bytes(
                (0x0605_4B50, 8), (entries.count, 2), (entries.count, 2), (directory.count, 4), (body.count, 4), (0, 2))
    }

    private static let remainders: [UInt32] = (0..<256).map { byte in
        (0..<8).reduce(UInt32(byte)) { value, _ in value >> 1 ^ (value & 1 == 1 ? 0xEDB8_8320 : 0) }
    }

    private static func checksum(_ data: Data) -> Int {
        Int(~data.reduce(UInt32.max) { remainders[Int(($0 ^ UInt32($1)) & 0xFF)] ^ $0 >> 8 })
    }
}
