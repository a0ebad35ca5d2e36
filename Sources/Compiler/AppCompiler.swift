import DeviceProtocol
import Foundation
import Project
import Sandbox
import Support

/// Turns an app's sources into a library that the device can load: one frontend run, one link, both confined.
package struct AppCompiler: Sendable {
    private static let toolLimits: Limits = Limits(
        cpuSeconds: 10, wallSeconds: 120, memoryMegabytes: 512, fileMegabytes: 256, outputKilobytes: 1024)

    private let toolchain: Toolchain
    private let cache: CacheFolder
    private let frontend: Frontend
    private let builds: BuildCache

    package init(toolchain: Toolchain, frameworks: FilePath, cache: CacheFolder) throws(Failure) {
        self.toolchain = toolchain
        self.cache = cache
        frontend = try Frontend(toolchain: toolchain, frameworks: frameworks, cache: cache)
        builds = BuildCache(in: cache)
    }

    package func build(_ request: BuildRequest) throws(Failure) -> Build {
        let unit: CompilationUnit = CompilationUnit(request)
        let key: Digest = Digest(frontend.fingerprint + unit.flags + unit.files.flatMap { [$0.name, $0.text] })
        let record: BuildCache.Record
        if let cached = builds.record(for: key) { record = cached } else { record = try compile(unit, key: key) }
        return Build(
            library: record.libraryDigest == nil ? nil : builds.library(for: key),
            diagnostics: unit.diagnostics(in: record.compilerOutput), exceededLimit: record.exceededLimit,
            entry: request.entry, unit: unit)
    }

    /// As the compiler itself states it.
    package func swiftVersion() throws(Failure) -> String {
        let scratch: FilePath = try cache.makeScratchFolder()
        defer { scratch.remove() }
        return try ConfinedCommand(
            toolchain.frontend, arguments: ["-frontend", "-version"], scratch: scratch, readable: toolchain.readable,
            limits: Self.toolLimits
        ).run().output.lines.first ?? ""
    }

    /// The places of those frames that lie in the learner's files, innermost first.
    package func places(of frames: CallStack, in build: Build) -> [SourcePlace] {
        guard let library = build.library, !frames.isEmpty, let scratch = try? cache.makeScratchFolder() else {
            return []
        }
        defer { scratch.remove() }
        let arguments: [String] =
            ["--obj=\(library)", "--functions=none", "--basenames", "--no-debuginfod"]
            + frames.prefix(32).map { "0x" + String($0, radix: 16) }
        let command: ConfinedCommand = ConfinedCommand(
            toolchain.symbolizer, arguments: arguments, scratch: scratch, readable: toolchain.readable + [library],
            limits: Self.toolLimits)
        return ((try? command.run())?.output.lines ?? []).compactMap { line in
            let parts: [Substring] = line.split(separator: ":")
            guard parts.count == 3, case .learner(let source) = build.unit.origin(ofFile: parts[0]),
                let row = Int(parts[1]), row > 0
            else { return nil }
            return source.originalPlace(line: row, column: max(Int(parts[2]) ?? 1, 1))
        }
    }

    private func compile(_ unit: CompilationUnit, key: Digest) throws(Failure) -> BuildCache.Record {
        let scratch: FilePath = try cache.makeScratchFolder()
        defer { scratch.remove() }
        for file in unit.files { try (scratch / file.name).write(file.text, durably: false) }
        // The object file is a pipe. The linker starts beside the compiler, and links while that is still exiting.
        let isPiped: Bool = mkfifo((scratch / Frontend.objectName).string, 0o600) == 0
        var linker: ChildProcess?
        let (end, output): (ChildProcess.End, String) = try frontend.compile(
            unit.files.map(\.name) + unit.flags, in: scratch
        ) { () throws(Failure) in
            linker?.stop()
            if isPiped { linker = try startLinker(in: scratch) }
        }
        // A compile that was cut short must not be remembered as one that failed.
        try Interruption.check()
        let exceededLimit: Bool =
            end == .overLimit(.cpu)
            || (end != .exited(0) && ["LLVM ERROR: out of memory", "std::bad_alloc"].contains(where: output.contains))
        let hasOwnError: Bool = unit.diagnostics(in: output).contains { $0.severity == .error && $0.site != .elsewhere }
        // Errors inside a macro's expansion are reported in a file of the compiler's making.
        guard end == .exited(0) || exceededLimit || hasOwnError || output.contains("@__swiftmacro_") else {
            throw .fault("The compiler failed (\(end)): \(output.trimmed.prefix(600))")
        }
        // Some file systems have no pipes.
        if end == .exited(0) && !isPiped { linker = try startLinker(in: scratch) }
        if end == .exited(0), let linker, linker.waitForEnd() != .exited(0) {
            throw .fault("The linker failed (\(linker.waitForEnd())): \(linker.errors.trimmed.prefix(600))")
        }
        linker?.stop()
        if end != .exited(0) { (scratch / BuildCache.libraryName).remove() }
        let record: BuildCache.Record = BuildCache.Record(
            compilerOutput: output, exceededLimit: exceededLimit, libraryDigest: BuildCache.digest(ofLibraryIn: scratch)
        )
        try builds.store(record, from: scratch, for: key)
        return record
    }

    private func startLinker(in scratch: FilePath) throws(Failure) -> ChildProcess {
        let arguments: [String] = [
            "-shared", "--threads=1", "--eh-frame-hdr", "-Bsymbolic", toolchain.startFile.string, Frontend.objectName,
            "-o", BuildCache.libraryName,
        ]
        return try ChildProcess(
            ConfinedCommand(
                toolchain.linker, arguments: arguments, scratch: scratch, readable: toolchain.readable,
                limits: Self.toolLimits))
    }
}
