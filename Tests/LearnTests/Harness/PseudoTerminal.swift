import Foundation
import Support

/// The real program on a terminal of its own.
final class PseudoTerminal {
    private(set) var process: pid_t = 0
    private var controller: Int32 = -1
    private var unread = ""

    init(_ arguments: [String], in folder: FilePath) throws {
        var device: Int32 = -1
        var size = winsize(ws_row: 40, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0)
        guard openpty(&controller, &device, nil, nil, &size) == 0 else { throw Failure.fault("No pseudo-terminal") }
        defer { close(device) }
        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        for descriptor in Int32(0)...2 { posix_spawn_file_actions_adddup2(&actions, device, descriptor) }
        let environment = LearnProcess.environment.merging(["TERM": "xterm"]) { $1 }.map { "\($0)=\($1)" }
        let command =
            ["env", "-i", "-C", folder.string] + environment + [(Fixture.products / "learn").string] + arguments
        let pointers = command.map { strdup($0) } + [nil]
        defer { for pointer in pointers { free(pointer) } }
        guard posix_spawn(&process, "/usr/bin/env", &actions, nil, pointers, nil) == 0 else {
            throw Failure.fault("Cannot start learn")
        }
    }

    deinit {
        if process > 0 {
            kill(process, SIGKILL)
            waitpid(process, nil, 0)
        }
        close(controller)
    }

    /// libedit prints its prompt a moment before it takes the terminal out of line mode.
    func type(_ keys: String) {
        var mode = termios()
        for _ in 0..<10_000 where tcgetattr(controller, &mode) == 0 && mode.c_lflag & tcflag_t(ICANON) != 0 {
            usleep(1_000)
        }
        _ = write(controller, keys, keys.utf8.count)
    }

    /// Returns what came before the text, and forgets both.
    @discardableResult
    func wait(for text: String) throws -> String {
        while true {
            if let found = unread.range(of: text) {
                defer { unread = String(unread[found.upperBound...]) }
                return String(unread[..<found.lowerBound])
            }
            var waiting = pollfd(fd: controller, events: Int16(POLLIN), revents: 0)
            var buffer = [UInt8](repeating: 0, count: 1 << 16)
            let count = poll(&waiting, 1, 120_000) > 0 ? read(controller, &buffer, buffer.count) : 0
            guard count > 0 else { throw Failure.fault("Never saw `\(text)` in: \(unread)") }
            unread += String(decoding: buffer.prefix(count), as: UTF8.self)
        }
    }

    /// Nil if it is still running after a minute.
    func waitForExit() -> Int32? {
        var status: Int32 = 0
        for _ in 0..<6_000 {
            if waitpid(process, &status, WNOHANG) == process {
                process = 0
                return status
            }
            usleep(10_000)
        }
        return nil
    }
}
