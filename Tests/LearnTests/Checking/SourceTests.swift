import Checking
import Foundation
import Project
import Support
import Testing

struct SourceTests {
    @Test func selectorsAndPreviewsAreAdaptedAndPlacesMapBack() throws {
        let code = app(
            """
            class Saver: NSObject {
                func save() { UIImageWriteToSavedPhotosAlbum(UIImage(), self, #selector(
                    done(_:error:info:)), nil) }
                @objc func done(_ image: UIImage, error: Error?, info: UnsafeRawPointer) { print("done", error == nil) }
                @objc func other() { _ = #selector(self.other); let unused = 1 }
            }
            #Preview { @Previewable @State var x = Missing() }
            struct Previews: PreviewProvider { static var previews: some View { Missing() } }
            struct ContentView: View { var body: some View { Button("save") { Saver().save() } } }
            """)
        let verdict = try expectHolds(code, "tap \"save\"\nexpect saved\nexpect output \"done true\"")
        #expect(verdict.diagnostics.map(\.place) == [SourcePlace(file: "App.swift", line: 6, column: 57)])
        try expectHolds(code, "given save denied\ntap \"save\"\nexpect no saved\nexpect output \"done false\"")
    }

    @Test func awkwardFileNamesKeepTheirOwnDiagnostics() throws {
        let names = ["a/View.swift", "b/View.swift", "-o.swift", "main.swift", "LearnEntry.swift", "ü: error: 1.swift"]
        let code = Dictionary(
            uniqueKeysWithValues: names.enumerated().map { ($1, "let value\($0): Int = \"x: error: y\"") })
        #expect(try play(code, "").diagnostics.compactMap(\.place?.file).sorted() == names.sorted())
    }

    @Test func aRootViewThatNeedsArgumentsIsBlamedOnItsDeclaration() throws {
        let verdict = try play(
            app("\nstruct ContentView: View { let name: String; var body: some View { Text(name) } }"), "")
        #expect(verdict.outcome == .doesNotCompile && verdict.diagnostics.first?.place?.line == 3)
    }

    @Test(
        arguments: [
            ([0xEF, 0xBB, 0xBF], String.Encoding.utf8, "\r\n"), ([0xFF, 0xFE], .utf16LittleEndian, "\r\n"),
            ([], .utf16BigEndian, "\n"),
            ([], .windowsCP1252, "\r"),
        ] as [([UInt8], String.Encoding, String)])
    func aFileReadsTheSameHoweverItWasSaved(mark: [UInt8], encoding: String.Encoding, newline: String) {
        let saved = Data(mark) + "// café “x”\(newline)let a = 1\(newline)".data(using: encoding)!
        #expect(String(decodingFile: saved) == "// café “x”\nlet a = 1\n")
    }

    @Test func aLargeOrdinaryFileIsRead() throws {
        let filler = (0..<1_000).map { "func helper\($0)() -> Int { \($0) }\n" }.joined()
        #expect(try Project(app(filler)).declarations.count == 1_000)
    }

    @Test func linksAndClutterAreNotSources() throws {
        let outside = try TemporaryFolder(["Secret.swift": ""])
        let folder = try TemporaryFolder([
            "A/App.swift": "", "__MACOSX/B.swift": "", "._App.swift": "", "AppTests/T.swift": "",
        ])
        symlink((outside.path / "Secret.swift").string, (folder.path / "Link.swift").string)
        symlink(outside.path.string, (folder.path / "Linked").string)
        mkfifo((folder.path / "Pipe.swift").string, 0o600)
        #expect(try Project(at: folder.path).files.map(\.source.path) == ["A/App.swift"])
    }

    @Test(arguments: [".c", "(", "{", "-!", "\nif a {} else", "<A"])
    func absurdNestingDoesNotOverflowTheStack(part: String) throws {
        let folder = try TemporaryFolder(["A.swift": "let a = b" + String(repeating: part, count: 900_000 / part.count)]
        )
        let run = try LearnProcess("check", "--lesson", "coordinators", in: folder.path)
        #expect([1, 2].contains(run.status), "\(run.errors)")
    }
}
