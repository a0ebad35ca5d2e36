import Foundation
import Support

/// A folder that goes when the test is done with it.
final class TemporaryFolder {
    let path = FilePath(NSTemporaryDirectory()) / "learn-test-\(UUID().uuidString)"

    init(_ files: [String: String] = [:]) throws {
        try path.makeFolder()
        try add(files)
    }

    deinit { path.remove() }

    func add(_ files: [String: String], under folder: String = "") throws {
        for (name, text) in files {
            try (path / folder / name).parent.makeFolder()
            try (path / folder / name).write(text, durably: false)
        }
    }
}
