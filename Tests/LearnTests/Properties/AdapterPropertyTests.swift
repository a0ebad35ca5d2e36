import Compiler
import Project
import Support
import SwiftSyntax
import Testing

struct AdapterPropertyTests {
    private let samples = [
        """
        import struct UIKit.UIImage
        import CoreGraphics
        #if os(iOS) && !targetEnvironment(macCatalyst) || canImport(UIKit)
        let colour = #colorLiteral(red: 1, green: 0, blue: 0, alpha: 1)
        #endif
        let logo = #imageLiteral(resourceName: "logo")
        #Preview("a") { Text("é") }
        """,
        """
        @objcMembers class Saver: NSObject {
            @objc(go:) func run(_ value: Int) { use(#selector(self.run(_:)), #selector(getter: name), Selector("go:")) }
            @IBAction func stop() { use(#selector(run as (Int) -> Void), NSSelectorFromString("other")) }
            deinit { center.removeObserver(self) }
        }
        """,
        """
        @objc protocol Listener { @objc optional func heard(_ word: String) }
        class Base: NSObject, UITextFieldDelegate { func tell() { listener?.heard?("a") } }
        extension Base { @objc func greet(name: String = "a", _ count: inout Int) throws -> String { name } }
        class Child: Base {
            override func greet(name: String, _ count: inout Int) throws -> String { "" }
            func textFieldShouldReturn(_ field: UITextField) -> Bool { true }
        }
        """,
    ]
    private let extras = [
        "\n", "\n", "\n", " ", "/* a\nb */", "// a\n", "\"\"\"\n a\n \"\"\"", "`", "(", ")", "{", "}", ".", ",", ":",
        "?", "é",
        "#", "@", "\"", "_", "<T>", "self",
    ]

    @Test func theCopyKeepsEveryLineAndStaysWellFormed() throws {
        var mutator = Mutator()
        for _ in Mutator.rounds(400) {
            let text = mutator.mutate(mutator.choose(samples), with: extras)
            let file = try ParsedFile(SourceFile(path: "A.swift", text: text))
            let adapted = AdaptedSource(file, adapter: ObjectiveCAdapter(Project(files: [file])))
            let lines = text.lines
            #expect(adapted.text.lines.count == lines.count, "\(text)")
            for (index, line) in zip(lines.indices, adapted.text.lines) {
                let place = adapted.originalPlace(line: index + 1, column: line.utf8.count + 1)
                #expect((1...lines[index].utf8.count + 1).contains(place.column), "line \(index + 1) of \(text)")
            }
            guard !file.root.syntax.hasError else { continue }
            let copy = try ParsedFile(SourceFile(path: "A.swift", text: adapted.text))
            #expect(!copy.root.syntax.hasError, "\(text)\nbecame\n\(adapted.text)")
        }
    }
}
