import CArchive
import Foundation
import Support

/// Reads a zip or tar into memory. Nothing is unpacked to disk, so no entry's path or link can lead anywhere.
package enum Archive {
    static let maximumBytes: Int = 256 << 20
    private static let maximumKeptBytes: Int = 128 << 20
    private static let maximumUnpackedBytes: Int = 1 << 30
    private static let endings: [String] = [".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".7z", ".rar"]

    /// The name without its ending, or nil if it is not an archive's.
    package static func stem(of name: String) -> String? {
        endings.first(where: name.lowercased().hasSuffix).map { String(name.dropLast($0.count)) }
    }

    static func tree(of data: Data, name: String) throws(Failure) -> FileTree {
        // libarchive gives no name for an entry that the thread's locale cannot spell.
        let unicode: locale_t? = newlocale(LC_CTYPE_MASK, "C.UTF-8", nil)
        let previous: locale_t? = uselocale(unicode)
        let buffer: UnsafeMutableRawBufferPointer = .allocate(byteCount: data.count, alignment: 1)
        let reader: OpaquePointer? = archive_read_new()
        defer {
            archive_read_free(reader)
            buffer.deallocate()
            uselocale(previous)
            if let unicode { freelocale(unicode) }
        }
        buffer.copyBytes(from: data)
        // Named one by one: "all" would start outside programs for some kinds of compression.
        archive_read_support_format_zip(reader)
        archive_read_support_format_tar(reader)
        archive_read_support_format_7zip(reader)
        archive_read_support_format_rar(reader)
        archive_read_support_format_rar5(reader)
        archive_read_support_filter_gzip(reader)
        archive_read_support_filter_bzip2(reader)
        archive_read_support_filter_xz(reader)
        guard archive_read_open_memory(reader, buffer.baseAddress, buffer.count) == ARCHIVE_OK else {
            throw failure(reader, name)
        }
        let files: [String: Data] = try entries(reader, name: name)
        return FileTree(name: name, paths: Array(files.keys)) { path, limit throws(Failure) in
            guard let data = files[path], data.count <= limit else {
                throw .input("\(name)/\(path) is larger than the limit of \(limit >> 10) KB.")
            }
            return data
        }
    }

    /// Only the files that finding an app reads keep their contents.
    private static func entries(_ reader: OpaquePointer?, name: String) throws(Failure) -> [String: Data] {
        var files: [String: Data] = [:]
        var (kept, unpacked): (Int, Int) = (0, 0)
        var chunk: [UInt8] = [UInt8](repeating: 0, count: 64 << 10)
        for _ in 0...FileTree.maximumEntries {
            var entry: OpaquePointer?
            let status: Int32 = archive_read_next_header(reader, &entry)
            if status == ARCHIVE_EOF { return files }
            guard status >= ARCHIVE_WARN else { throw failure(reader, name) }
            let path: String? = try usablePath(of: entry, in: name)
            let isKept: Bool =
                path.map {
                    $0.isSwiftPath || $0.hasSuffix(".pbxproj") || $0.hasSuffix(".xcdatamodel/contents")
                        || stem(of: $0) != nil
                } ?? false
            var contents: Data = Data()
            // Skipped entries are read too, since their headers may lie about their size.
            while case let count = archive_read_data(reader, &chunk, chunk.count), count != 0 {
                guard count > 0 else { throw failure(reader, name) }
                if isKept { contents.append(chunk, count: count) }
                (kept, unpacked) = (kept + (isKept ? count : 0), unpacked + count)
                guard kept <= maximumKeptBytes, unpacked <= maximumUnpackedBytes else {
                    throw .input(
                        "\(name) unpacks to more than \(maximumUnpackedBytes >> 20) MB, or \(maximumKeptBytes >> 20) MB of code and archives."
                    )
                }
            }
            if let path { files[path] = contents }
        }
        throw .input("\(name) holds more than \(FileTree.maximumEntries) files.")
    }

    private static func usablePath(of entry: OpaquePointer?, in name: String) throws(Failure) -> String? {
        guard archive_entry_filetype(entry) == archive_regular_file, archive_entry_hardlink(entry) == nil,
            let path = archive_entry_pathname(entry).map({ String(cString: $0) }), !path.hasPrefix("/")
        else { return nil }
        let parts: [Substring] = path.split { $0 == "/" || $0 == "\\" }.filter { $0 != "." }
        // `..` starts with a dot, so it is skipped with the hidden files.
        guard !parts.isEmpty, !parts.contains(where: FileTree.isSkipped) else { return nil }
        guard parts.count <= FileTree.maximumDepth + 1 else {
            throw .input("\(name) has folders nested more than \(FileTree.maximumDepth) deep.")
        }
        return parts.joined(separator: "/")
    }

    private static func failure(_ reader: OpaquePointer?, _ name: String) -> Failure {
        let cause: String = archive_error_string(reader).map { String(cString: $0) } ?? "it is damaged"
        return .input("Cannot read \(name) as an archive: \(cause).")
    }
}
