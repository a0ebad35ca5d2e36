import Foundation
import Support

/// Keeps other runs out of a folder until this object goes, or `learn` ends in any way.
final class FolderLock: Sendable {
    private let descriptor: Int32

    /// Nil if another run holds it. A file system without locks lets everyone in.
    init?(_ folder: FilePath) {
        let opened: Int32 = open((folder / "lock").string, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard flock(opened, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK else {
            close(opened)
            return nil
        }
        descriptor = opened
    }

    deinit { close(descriptor) }
}
