import Compiler
import Foundation
import Project
import Support

/// Not a mistake: real iOS API that the simulator lacks.
enum UnsupportedAPI: Mistake {
    static let id: String = "unsupported-api"
    static let summary: String = "the simulator lacks some API"

    /// What the compiler says of code around a name that it does not know.
    private static let followUps: [String] = [
        "cannot infer", "could not be inferred", "requires a contextual type", "cannot be resolved without",
        "ambiguous without", "unable to infer", "failed to produce diagnostic", "<<error type>>",
    ]
    /// What it says of a type whose superclass, protocol or wrapper it does not know.
    private static let typeFollowUps: [String] = [
        "does not conform to protocol", "does not override", "has no superclass", "'super' ", "cannot find '$",
        "cannot find '_",
        "missing argument", "has no member", "has no initializers", "'weak' must not", "in scope", "requires that",
    ]
    /// What it says of code that only Objective-C's runtime allows.
    private static let objectiveCErrors: [String] = [
        "'optional' can only be applied", "Objective-C interoperability is disabled", "Objective-C runtime",
        "in extensions is not supported", "from extensions is not supported", "and cannot be overridden",
        "cannot be overridden from extension",
    ]

    /// Whether the simulator's gaps are all that is wrong.
    static func explainsFailure(in evidence: Evidence) -> Bool {
        guard !evidence.errors.isEmpty else { return storyboard(in: evidence) != nil }
        let project: Project = evidence.project
        let gaps: [Diagnostic] = evidence.errors.filter { gap(in: $0, project: project) != nil }
        let affected: [Code] = gaps.compactMap(\.place).compactMap(project.type(aroundHeadingAt:))
        return !gaps.isEmpty
            && evidence.errors.allSatisfy { error in
                if gaps.contains(error) || followUps.contains(where: error.message.contains) { return true }
                return typeFollowUps.contains(where: error.message.contains)
                    && affected.contains { $0.spans(error.place) }
            }
    }

    static func findings(in evidence: Evidence) -> [Finding] {
        let advice: String = "Your code may well be right. To have it checked here, do without this."
        let found: [Finding] = evidence.errors.compactMap { error in
            gap(in: error, project: evidence.project).map { finding(.note, at: error.place, $0, try: advice) }
        }
        return found
            + (storyboard(in: evidence).map {
                [
                    finding(
                        .note, at: nil, "The app starts from `\($0)`, and this simulator cannot load a storyboard.",
                        try: advice)
                ]
            } ?? [])
    }

    /// What the simulator lacks, as a sentence, if that is the cause of this error.
    static func gap(in error: Diagnostic, project: Project) -> String? {
        if objectiveCErrors.contains(where: error.message.contains) {
            return "This needs Objective-C's runtime, which this simulator lacks."
        }
        if let key = environmentKey(at: error, project: project) { return lacking("\\.\(key)") }
        let quoted: [String] = error.message.components(separatedBy: "'")
        guard quoted.count >= 3 else { return overriddenName(at: error, project: project).map(lacking) }
        let (phrase, name): (String, String) = (quoted[quoted.count - 3], quoted[quoted.count - 2])
        if phrase.hasSuffix("no such module ") {
            let module: String = String(name.prefix { $0 != "." })
            if AppleFrameworks.contains(module) { return lacking(name) }
            let isTypo: Bool = AppleFrameworks.names.contains {
                Spelling.distance($0.lowercased(), module.lowercased()) <= ($0.count > 6 ? 2 : 1)
            }
            return isTypo ? nil : "`\(name)` is a package from outside the app, and this simulator builds none."
        }
        if phrase.hasSuffix("has no member ") || phrase.hasSuffix("reference to member ") {
            // The app's own types get API from Apple only through what they inherit.
            let owner: [Declaration] = project.types(named: String(quoted[1].prefix { $0 != "<" && $0 != "?" }))
            let isOwn: Bool =
                !owner.isEmpty
                && owner.allSatisfy { project.conformances(of: $0).isDisjoint(with: AppleAPI.extensible) }
            return !isOwn && AppleAPI.members.contains(name[...]) ? lacking(name) : nil
        }
        if quoted.count >= 5, quoted[2].hasPrefix(" is not a member type of"),
            AppleAPI.nestedTypes.contains(quoted[1][...])
        {
            return lacking(quoted[1])
        }
        if ["extra argument ", "extraneous argument label "].contains(where: phrase.hasSuffix) {
            return AppleAPI.labels.contains(name.prefix { $0 != ":" }) ? lacking(name) : nil
        }
        guard
            ["cannot find ", "cannot find type ", "unknown attribute ", "no macro named "].contains(
                where: phrase.hasSuffix)
        else { return nil }
        if project.resources.generatedClasses.contains(name) {
            return "`\(name)` is a class that Xcode generates from a model, and this simulator does not."
        }
        // A family's prefix also fits a misspelling of one of the app's own names, such as `CAmeraView`.
        let isTypo: Bool =
            !AppleAPI.globals.contains(name[...])
            && project.declarations.contains { name.count > 5 && Spelling.distance($0.name, name) == 1 }
        return AppleAPI.isGlobal(name) && !isTypo ? lacking(name) : nil
    }

    private static func lacking(_ name: String) -> String { "`\(name)` is real iOS API that this simulator lacks." }

    /// The compiler does not name a key that it cannot find, so it is read from the line.
    private static func environmentKey(at error: Diagnostic, project: Project) -> Substring? {
        guard let line = error.place.flatMap(project.line), let opening = line.range(of: "Environment(\\.") else {
            return nil
        }
        let key: Substring = line[opening.upperBound...].prefix(while: \.isLetter)
        return AppleAPI.environmentKeys.contains(key) ? key : nil
    }

    private static func overriddenName(at error: Diagnostic, project: Project) -> String? {
        guard error.message.contains("does not override any") else { return nil }
        return project.declarations.first { $0.place == error.place && AppleAPI.members.contains($0.name[...]) }?.name
    }

    /// The storyboard of an app whose code never puts anything in its window.
    private static func storyboard(in evidence: Evidence) -> String? {
        guard let storyboard = evidence.project.resources.storyboards.first,
            case .delegates = evidence.project.entryPoint,
            !evidence.assignments.contains(where: { $0.name == "rootViewController" })
        else { return nil }
        return storyboard
    }
}

extension Project {
    /// The outermost type around a place, if the place is in a declaration's heading and not in code that runs.
    fileprivate func type(aroundHeadingAt place: SourcePlace) -> Code? {
        let nearby: [Declaration] = declarations.filter { $0.code.spans(place) }
        // A body starts on its heading's line.
        let lineAbove: SourcePlace = SourcePlace(file: place.file, line: place.line - 1, column: place.column)
        let isInBody: Bool = nearby.contains { $0.body?.spans(lineAbove) == true }
        return isInBody ? nil : nearby.first { $0.isType || $0.kind == .extension }?.code
    }
}

extension UnsupportedAPI {
    static let story: Story = Story(
        reason: """
            This is not a mistake. Your code runs here against simulated frameworks, which cover much of SwiftUI and \
            UIKit but not all. Where it uses real API that they lack, there is no verdict and no mark, rather than a \
            wrong one. To have the rest checked, put something plain in its place for now. A file that the app never \
            uses is left out.
            """,
        wrong: """
            import MapKit
            var body: some View { Map() }
            """,
        right: """
            var body: some View { Text("Map") }
            """,
        inXcode: """
            The code builds as it is. If it does not, the name is misspelt after all.
            """)
}
