import Project
import Support
import Testing

struct XcodeProjectPropertyTests {
    private let samples = [
        synchronisedProject(settings: "SWIFT_VERSION = 6.0; SWIFT_ACTIVE_COMPILATION_CONDITIONS = (DEBUG, \"A B\");"),
        xcodeProject(
            objects: """
                MAIN = { children = (GROUP); }; GROUP = { path = App; children = (FILE); };
                FILE = { path = "One.swift"; sourceTree = "<group>"; }; BUILT = { fileRef = FILE; };
                PHASE = { isa = PBXSourcesBuildPhase; files = (BUILT); };
                """, target: "buildPhases = (PHASE);"),
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <plist version="1.0"><dict><key>rootObject</key><string>A&amp;</string><key>objects</key>
        <dict><key>A</key><array><integer>1</integer><data>AA==</data><real>1</real></array></dict></dict></plist>
        """,
    ]
    private let extras = [
        "{", "}", "(", ")", "<", ">", ";", "=", ",", "\"", "'", "\\", "\\U", "\\377", "/*", "//", "<0f>", "..", "/",
        "\0", "é",
        "MAIN", "ROOT", "()", "{}", "\"\"", "\"../..\"", "\"-Xfrontend\"", "&#", "bplist00",
    ]

    /// The files are still there to be found, whatever has happened to the project that lists them.
    @Test func aDamagedProjectStillGivesTheApp() throws {
        let folder = try TemporaryFolder(["App/One.swift": "let a = 1", "A.xcodeproj/project.pbxproj": ""])
        var mutator = Mutator()
        let deep = [
            "{a=", "(", "<plist><array>", "<?xml version=\"1.0\"?><plist>" + String(repeating: "<array>", count: 99),
        ]
        .map { String(repeating: $0, count: 200_000 / $0.count) }
        for text in deep + Mutator.rounds(400).map({ _ in mutator.mutate(mutator.choose(samples), with: extras) }) {
            try (folder.path / "A.xcodeproj/project.pbxproj").write(text, durably: false)
            let project = try Project(at: folder.path)
            #expect(project.files.map(\.source.path) == ["App/One.swift"], "\(text.prefix(900))")
            #expect(project.settings.conditions.allSatisfy { $0.isPlainIdentifier })
        }
        withExtendedLifetime(folder) {}
    }
}
