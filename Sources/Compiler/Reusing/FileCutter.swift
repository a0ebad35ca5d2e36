import Project
import SwiftSyntax

/// Moves the methods and computed properties of a file's views into extensions, each in a file of its own.
///
/// Each piece counts its lines from its own start, so a line added to one member leaves the others' text unchanged.
struct FileCutter {
    private static let newline: UInt8 = UInt8(ascii: "\n")
    private static let space: UInt8 = UInt8(ascii: " ")

    private let source: AdaptedSource
    private let name: String
    private var bytes: [UInt8]
    private let lineStarts: [Int]
    private let bodies: [Range<Int>]

    init(_ source: AdaptedSource, named name: String) {
        let bytes: [UInt8] = Array(source.text.utf8)
        (self.source, self.name, self.bytes) = (source, name, bytes)
        lineStarts = [0] + bytes.indices.filter { bytes[$0] == Self.newline }.map { $0 + 1 }
        bodies = source.file.declarations.compactMap { $0.hiddenBody.flatMap(source.range) }
    }

    /// What is left of the file comes first.
    consuming func pieces(separating views: [SeparableView]) -> [Piece] {
        for range in views.flatMap(\.privateModifiers).compactMap(source.range) {
            for index in range where bytes[index] != Self.newline { bytes[index] = Self.space }
        }
        let imports: String = source.file.root.statements.filter { $0.is(ImportDeclSyntax.self) }
            .compactMap(source.range).map { text(of: $0).replacing("\n", with: " ") + "; " }.joined()
        var moved: [Piece] = []
        var kept: [Range<Int>] = []
        var position: Int = 0
        for view in views {
            for member in view.movableMembers {
                guard let range = source.range(of: member.syntax) else { continue }
                kept.append(position..<range.lowerBound)
                position = range.upperBound
                let opening: String = "\(imports)extension \(view.name) { \(member.needsBuilder ? "@ViewBuilder" : "")"
                moved.append(piece(holding: range, after: opening, number: moved.count + 1))
            }
        }
        kept.append(position..<bytes.count)
        let rest: Piece = Piece(
            name: moved.isEmpty ? name : pieceName(0), text: kept.map(text).joined(),
            interface: kept.map(interface).joined(), origin: (source, [1] + kept.flatMap { lines(in: $0).dropFirst() }))
        return [rest] + moved
    }

    private func piece(holding range: Range<Int>, after opening: String, number: Int) -> Piece {
        let lines: ClosedRange<Int> = lines(in: range)
        let indent: String = String(repeating: " ", count: range.lowerBound - lineStarts[lines.lowerBound - 1])
        return Piece(
            name: pieceName(number), text: "\(opening)\n\(indent)\(text(of: range)) }\n",
            interface: opening + interface(of: range), origin: (source, [lines.lowerBound] + lines))
    }

    /// A whole file's name has no other dot than that of its extension.
    private func pieceName(_ number: Int) -> String { "\(name.dropLast("swift".count))\(number).swift" }

    private func text(of range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

    private func interface(of range: Range<Int>) -> String {
        var (visible, position): (String, Int) = ("", range.lowerBound)
        for body in bodies where body.lowerBound >= position && body.upperBound <= range.upperBound {
            visible += text(of: position..<body.lowerBound) + "{}"
            position = body.upperBound
        }
        return visible + text(of: position..<range.upperBound)
    }

    private func lines(in range: Range<Int>) -> ClosedRange<Int> {
        lineStarts.count { $0 <= range.lowerBound }...lineStarts.count { $0 <= range.upperBound }
    }
}

extension Declaration {
    /// An observer does not count, since whether it mentions `oldValue` changes how its property is written.
    var hiddenBody: Syntax? {
        guard let body = body?.syntax else { return nil }
        if case .accessors = body.as(AccessorBlockSyntax.self)?.accessors { return nil }
        return body
    }
}
