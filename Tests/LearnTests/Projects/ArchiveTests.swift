import Foundation
import Project
import Support
import Testing

struct ArchiveTests {
    /// A tar file made here, so that it can hold entries that no archiver would write.
    private func tar(_ entries: [(path: String, contents: Data)], links: [String: String] = [:]) -> Data {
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

    private func sources(in archive: Data) throws -> [String] {
        let folder = try TemporaryFolder()
        try (folder.path / "work.tar").write(archive)
        return try withExtendedLifetime(folder) { try SourceFinder.sources(in: folder.path / "work.tar").map(\.path) }
    }

    private func failure(of archive: Data) -> String {
        #expect(throws: Failure.self) { try sources(in: archive) }?.description ?? ""
    }

    private let code = Data("let a = 1".utf8)

    @Test func skipsLinksEscapingPathsAndTheFindersFiles() throws {
        let names = [
            "./App/Café.swift", "../Up.swift", "/Root.swift", "App/../../Up.swift", "__MACOSX/App/A.swift",
            "App/._A.swift",
        ]
        #expect(
            try sources(in: tar(names.map { ($0, code) }, links: ["App/Link.swift": "Café.swift"])) == [
                "App/Café.swift"
            ])
    }

    @Test func opensOneArchiveInsideAnotherAndNoMore() throws {
        let twice = tar([("inner.tar", tar([("A.swift", code)]))])
        #expect(try sources(in: twice) == ["A.swift"])
        #expect(failure(of: tar([("outer.tar", twice)])).contains("archives nested more than 2 deep"))
    }

    @Test func namesWhatIsWrongWithAnArchive() {
        #expect(failure(of: Data("not an archive".utf8)).contains("work.tar as an archive"))
        #expect(failure(of: tar([("A.swift", Data(count: 4096))]).prefix(1000)).contains("work.tar as an archive"))
        #expect(failure(of: tar([("A.swift", Data(count: 2 << 20))])).contains("A.swift is larger than the limit"))
        #expect(
            failure(of: tar([(String(repeating: "a/", count: 30) + "A.swift", code)])).contains("nested more than 24"))
        #expect(failure(of: tar(Array(repeating: (".a", Data()), count: 50_001))).contains("more than 50000 files"))
    }

    @Test func gradesAnArchiveForEachStudent() throws {
        let folder = try TemporaryFolder(["class/bob.zip": "damaged"])
        try (folder.path / "class/ada.tar").write(
            tar(Fixture.solution().map { ("App/" + $0.key, Data($0.value.utf8)) }))
        let run = try LearnProcess(
            "grade", "class", "--lesson", "coordinators", "--out", "out", "--allow-unconfined", in: folder.path)
        let sheet = try (folder.path / "out/grades.csv").readText()
        #expect(run.status == 0)
        #expect(sheet.contains("ada,,passed") && sheet.contains("bob,,unreadable"))
    }
}
