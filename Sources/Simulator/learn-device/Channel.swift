import DeviceProtocol
import Foundation

/// The device's end of the conversation with `learn`.
final class Channel {
    private let encoder: JSONEncoder = JSONEncoder()
    private let decoder: JSONDecoder = JSONDecoder()
    private let input: UnsafeMutablePointer<FILE>? = fdopen(DeviceConstants.channel, "r")

    /// Returns nil once `learn` has hung up.
    func receive() -> Request? {
        var line: UnsafeMutablePointer<CChar>?
        var capacity: Int = 0
        defer { free(line) }
        guard let input else { return nil }
        let length: Int = getline(&line, &capacity, input)
        guard length > 0, let line else { return nil }
        return try? decoder.decode(Request.self, from: Data(bytes: line, count: length))
    }

    /// Writes at once, so that a crash loses nothing that came before it.
    func send(_ message: Message) {
        guard var line = try? encoder.encode(message) else { return }
        line.append(UInt8(ascii: "\n"))
        try? FileHandle(fileDescriptor: DeviceConstants.channel).write(contentsOf: line)
    }
}
