import Foundation
import Project
import Support
import SwiftSyntax
import Testing

/// The one rule of style that `swift format` cannot check.
struct SourceStyleTests {
    @Test func everyDeclarationInSourcesHasAnExplicitType() throws {
        let sources = Fixture.repository / "Sources"
        let names = try FileManager.default.subpathsOfDirectory(atPath: sources.string).filter {
            $0.hasSuffix(".swift")
        }
        let untyped = try names.flatMap { name in
            let file = try ParsedFile(SourceFile(path: name, text: (sources / name).readText())).root
            return file.all(PatternBindingSyntax.self).filter { $0.typeAnnotation == nil }.map {
                "\(name):\(file.part($0).place.line)"
            }
        }
        #expect(names.count > 100 && untyped == [])
    }
}
