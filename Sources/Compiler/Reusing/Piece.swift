/// A source file for the compiler, whose object can be kept while other pieces change.
struct Piece {
    let name: String
    let text: String
    /// What other pieces can see of it: all but the bodies of its functions and getters.
    let interface: String
    /// Nil unless it was cut from a learner's file. The columns are those of the adapted file.
    var origin: (source: AdaptedSource, lines: [Int])?
}

extension CompilationUnit {
    /// Code that asks where it is would notice a move.
    private static let placeLiterals: [String] = ["#file", "#line", "#sourceLocation"]

    var pieces: [Piece] {
        let mayMove: Bool = !files.contains { $0.text.utf8.contains(UInt8(ascii: "#")) && Self.placeLiterals.contains(where: $0.text.contains) }
        return files.flatMap { file -> [Piece] in
            guard case .learner(let source) = file.origin else {
                return [Piece(name: file.name, text: file.text, interface: file.text)]
            }
            let views: [SeparableView] = mayMove ? SeparableView.all(in: source.file, among: parsedFiles) : []
            return FileCutter(source, named: file.name).pieces(separating: views)
        }
    }

    /// Finds the learner's file and line for a line of a compiled file, whether the app was compiled whole or in pieces.
    func lineFinder() -> (_ file: Substring, _ line: Int) -> (source: AdaptedSource, line: Int)? {
        let pieces: [Piece] = pieces
        return { name, line in
            if case .learner(let source) = origin(ofFile: name) { return (source, line) }
            guard let (source, lines) = pieces.first(where: { $0.name == name })?.origin,
                lines.indices.contains(line - 1)
            else { return nil }
            return (source, lines[line - 1])
        }
    }
}
