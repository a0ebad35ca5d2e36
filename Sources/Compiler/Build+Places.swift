import Project
import Support

extension Build {
    /// Where the code starts on a line of a compiled file. Nil unless the file is the learner's.
    package func place(inFile name: String, line: Int) -> SourcePlace? {
        guard let (source, line) = unit.lineFinder()(name[...], line),
            let text = source.text.lines.dropFirst(line - 1).first
        else { return nil }
        return source.originalPlace(line: line, column: text.utf8.prefix { $0 == 32 || $0 == 9 }.count + 1)
    }
}
