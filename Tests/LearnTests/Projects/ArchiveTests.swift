import Foundation
import Project
import Support
import Testing

struct ArchiveTests {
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
            try sources(in: Packing.tar(names.map { ($0, code) }, links: ["App/Link.swift": "Café.swift"])) == [
                "App/Café.swift"
            ])
    }

    @Test func opensOneArchiveInsideAnotherAndNoMore() throws {
        let twice = Packing.tar([("inner.tar", Packing.tar([("A.swift", code)]))])
        #expect(try sources(in: twice) == ["A.swift"])
        #expect(failure(of: Packing.tar([("outer.tar", twice)])).contains("archives nested more than 2 deep"))
    }

    @Test func namesWhatIsWrongWithAnArchive() {
        #expect(failure(of: Data("not an archive".utf8)).contains("work.tar as an archive"))
        #expect(
            failure(of: Packing.tar([("A.swift", Data(count: 4096))]).prefix(1000)).contains("work.tar as an archive"))
        #expect(
            failure(of: Packing.tar([("A.swift", Data(count: 2 << 20))])).contains("A.swift is larger than the limit"))
        #expect(
            failure(of: Packing.tar([(String(repeating: "a/", count: 30) + "A.swift", code)])).contains(
                "nested more than 24"))
        #expect(
            failure(of: Packing.tar(Array(repeating: (".a", Data()), count: 50_001))).contains("more than 50000 files"))
    }

    @Test func gradesAnArchiveForEachStudent() throws {
        let folder = try TemporaryFolder(["class/bob.zip": "damaged"])
        try (folder.path / "class/ada.tar").write(
            Packing.tar(Fixture.solution().map { ("App/" + $0.key, Data($0.value.utf8)) }))
        let run = try LearnProcess(
            "grade", "class", "--lesson", "coordinators", "--out", "out", "--allow-unconfined", in: folder.path)
        let sheet = try (folder.path / "out/grades.csv").readText()
        #expect(run.status == 0)
        #expect(sheet.contains("ada,,passed") && sheet.contains("bob,,unreadable"))
    }
}
