import Project
import Support
import SwiftSyntax

/// Compiles only the files that have changed, on two cores, as Xcode's debug builds do.
///
/// It gives up as soon as the compiler has anything to say. Every message that a learner sees then comes from one
/// compile of the whole app, and so never depends on what happened to be cached.
struct FileByFileCompile {
    let unit: CompilationUnit
    let frontend: Frontend
    let builds: BuildCache
    let scratch: FilePath

    var objects: [String] { unit.files.map { $0.name + ".o" } }

    /// Returns whether every one of `objects` is now in the scratch folder.
    func run(alongside: () throws(Failure) -> Void) throws(Failure) -> Bool {
        let interface: Digest = Digest(
            frontend.fingerprint + unit.flags
                + unit.files.flatMap { [$0.name, Self.interface(of: $0.text, $0.origin)] })
        let keys: [Digest] = unit.files.map { Digest([interface.hex, $0.name, $0.text]) }
        let stale: [Int] = unit.files.indices.filter { !builds.copyProduct(for: keys[$0], to: scratch / objects[$0]) }
        let results: [Frontend.Result] = try frontend.compile(
            shares(of: stale).map(arguments), in: scratch, alongside: alongside)
        try Interruption.check()
        guard results.allSatisfy({ $0.end == .exited(0) && $0.output.isEmpty }) else { return false }
        for index in stale { builds.keepProduct(scratch / objects[index], for: keys[index]) }
        return true
    }

    /// Two of about the same size. Generated code is too little to be worth a compiler of its own.
    private func shares(of stale: [Int]) -> [Set<Int>] {
        var shares: [(files: Set<Int>, bytes: Int)] = [([], 0), ([], 0)]
        let isSplit: Bool = stale.count { unit.files[$0].origin.isLearners } > 1
        for index in stale.sorted(by: { unit.files[$0].text.utf8.count > unit.files[$1].text.utf8.count }) {
            let lighter: Int = isSplit && shares[1].bytes < shares[0].bytes ? 1 : 0
            shares[lighter].files.insert(index)
            shares[lighter].bytes += unit.files[index].text.utf8.count
        }
        return shares.map(\.files).filter { !$0.isEmpty }
    }

    private func arguments(compiling share: Set<Int>) -> [String] {
        unit.files.indices.flatMap { (share.contains($0) ? ["-primary-file"] : []) + [unit.files[$0].name] }
            + share.sorted().flatMap { ["-o", objects[$0]] } + unit.flags
    }

    /// What other files can see of a file: all but the bodies of its functions and getters.
    private static func interface(of text: String, _ origin: CompilationUnit.Origin) -> String {
        guard case .learner(let source) = origin,
            let file = source.unchanged ?? (try? ParsedFile(SourceFile(path: "", text: text)))
        else { return text }
        var tokens: [String] = []
        var pending: [Syntax] = [file.root.syntax]
        while let node = pending.popLast() {
            // Spacing decides between prefix, infix and postfix, and a line break between two statements and one.
            if let token = node.as(TokenSyntax.self) { tokens.append(token.description) }
            if !node.isBody { pending += node.children(viewMode: .sourceAccurate).reversed() }
        }
        return tokens.joined()
    }
}

extension Syntax {
    /// An observer does not count, since whether it mentions `oldValue` changes how its property is written.
    fileprivate var isBody: Bool {
        switch (kind, parent?.kind) {
        case (.codeBlock, .functionDecl), (.codeBlock, .initializerDecl), (.codeBlockItemList, .accessorBlock): true
        default: false
        }
    }
}
