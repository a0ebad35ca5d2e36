import Foundation
import Support
import Testing

/// One run of the real program, off a terminal.
struct LearnProcess {
    let status: Int32
    let output: String
    let errors: String

    static let environment = [
        "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "XDG_CACHE_HOME": Fixture.cacheHome.string,
    ]

    init(_ arguments: String..., in folder: FilePath? = nil, input: String = "", environment: [String: String] = [:])
        throws
    {
        try self.init(arguments, in: folder, input: input, environment: environment)
    }

    init(_ arguments: [String], in folder: FilePath? = nil, input: String = "", environment: [String: String] = [:])
        throws
    {
        let streams = try TemporaryFolder(["in": input, "out": "", "err": ""])
        let process = Process()
        process.executableURL = URL(fileURLWithPath: (Fixture.products / "learn").string)
        process.arguments = arguments
        process.currentDirectoryURL = URL(fileURLWithPath: (folder ?? streams.path).string)
        process.environment = Self.environment.merging(environment) { $1 }
        process.standardInput = FileHandle(forReadingAtPath: (streams.path / "in").string)
        process.standardOutput = FileHandle(forWritingAtPath: (streams.path / "out").string)
        process.standardError = FileHandle(forWritingAtPath: (streams.path / "err").string)
        let ended = DispatchSemaphore(value: 0)
        process.terminationHandler = { _ in ended.signal() }
        try process.run()
        ended.wait()
        status = process.terminationStatus
        output = try (streams.path / "out").readText()
        errors = try (streams.path / "err").readText()
    }

    func json() throws -> [String: Any] {
        try #require(JSONSerialization.jsonObject(with: Data(output.utf8)) as? [String: Any])
    }
}
