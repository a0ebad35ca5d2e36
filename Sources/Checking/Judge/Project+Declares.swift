import Curriculum
import Foundation
import Project

extension Project {
    func declares(_ query: DeclarationQuery) -> Bool {
        let owners: [Declaration] =
            types.filter { type in query.owners.allow(any: [type.name] + conformances(of: type)) }
            + (query.owners.contains("coordinator") ? coordinators : [])
        return declarations.contains { declaration in
            query.kinds.contains(declaration.kind.rawValue) && !declaration.isLocal
                && query.names.allow(any: [declaration.name])
                && (query.owners.isEmpty || owners.contains { $0.path == declaration.owners })
                && query.conformances.allow(any: Array(conformances(of: declaration)))
                && query.wrappers.allow(any: Array(declaration.attributes.keys))
                && query.wrapperArguments.allow(any: Array(declaration.attributes.values))
                && query.types.allow(any: declaration.typeSpellings)
                && query.reads.allow(any: siblingTypes(of: declaration) { $0.reads($1) })
                && query.sets.allow(
                    any: siblingTypes(of: declaration) { body, name in body.assignments.contains { $0.name == name } })
        }
    }

    private func siblingTypes(of declaration: Declaration, usedBy uses: (Code, String) -> Bool) -> [String] {
        guard let body = declaration.body else { return [] }
        return declarations.filter { $0.kind == .property && $0.owners == declaration.owners && uses(body, $0.name) }
            .flatMap(\.typeSpellings)
    }
}

extension Declaration {
    /// Where the type is left to inference, the initialiser's name stands in: `Profile` for `= Profile()`.
    fileprivate var typeSpellings: [String] {
        (type ?? initialValue.map { String($0.prefix { $0 != "(" }) }).map { [$0] } ?? []
    }
}

extension [String] {
    /// Whether no pattern is given, or one of them matches one of the values.
    fileprivate func allow(any values: @autoclosure () -> [String]) -> Bool {
        isEmpty || values().contains { value in contains { value.matches(wildcard: $0) } }
    }
}

extension String {
    /// Only `*` is special, since `?` and brackets are everyday characters in Swift's types.
    func matches(wildcard pattern: String) -> Bool {
        fnmatch(pattern.map { "?[]\\".contains($0) ? "\\\($0)" : String($0) }.joined(), self, 0) == 0
    }
}
