import Project
import SwiftSyntax

/// Finds the code that needs Objective-C or Xcode, and says what to put in its place.
struct ObjectiveCAdapter {
    /// A range of UTF-8 offsets, and its new text; nil blanks it.
    typealias Replacement = (range: Range<Int>, text: String?)

    private static let blankedAttributes: Set<String> = ["objc", "objcMembers", "nonobjc", "UIApplicationMain"]

    private var replacements: [Replacement] = []

    /// In source order, and never overlapping.
    static func replacements(in file: ParsedFile) -> [Replacement] {
        var adapter: ObjectiveCAdapter = ObjectiveCAdapter()
        adapter.visit(file.root.syntax, enclosingType: nil)
        return adapter.replacements
    }

    private mutating func visit(_ node: Syntax, enclosingType: String?) {
        if node.isPreview { return replace(node, with: nil) }
        if let attribute = node.as(AttributeSyntax.self),
            Self.blankedAttributes.contains(attribute.attributeName.trimmedDescription)
        {
            return replace(node, with: nil)
        }
        if let macro = node.as(MacroExpansionExprSyntax.self), macro.macroName.text == "selector",
            let method = macro.arguments.first?.expression, !macro.hasError
        {
            return replace(node, with: selector(for: method, in: enclosingType))
        }
        let type: String? =
            node.as(ClassDeclSyntax.self)?.name.text
            ?? node.as(ExtensionDeclSyntax.self)?.extendedType.trimmedDescription
        for child in node.children(viewMode: .sourceAccurate) where !child.is(TokenSyntax.self) {
            visit(child, enclosingType: type ?? enclosingType)
        }
    }

    private mutating func replace(_ node: Syntax, with text: String?) {
        replacements.append(
            (node.positionAfterSkippingLeadingTrivia.utf8Offset..<node.endPositionBeforeTrailingTrivia.utf8Offset, text)
        )
    }

    /// The method is named through its type. Named through an instance, it would keep that instance alive.
    private func selector(for method: ExprSyntax, in enclosingType: String?) -> String {
        let oneLine: (any SyntaxProtocol) -> String = { $0.tokens(viewMode: .sourceAccurate).map(\.text).joined() }
        let access: MemberAccessExprSyntax? = method.as(MemberAccessExprSyntax.self)
        let name: String = access.map { oneLine($0.declName) } ?? oneLine(method)
        let base: String = access?.base.map(oneLine) ?? "self"
        let isType: Bool = base.split(separator: ".").last?.first?.isUppercase == true
        let owner: String = base == "self" ? enclosingType ?? "Self" : isType ? base : "Swift.type(of: \(base))"
        return "Selector(\(name.debugDescription), _method: \(owner).\(name))"
    }
}
