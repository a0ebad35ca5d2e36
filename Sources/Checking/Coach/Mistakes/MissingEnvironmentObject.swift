import DeviceProtocol
import Project

enum MissingEnvironmentObject: Mistake {
    static let id: String = "missing-environment-object"

    static func findings(in evidence: Evidence) -> [Finding] {
        evidence.endings.compactMap { ending, place in
            guard case .fatal(.missingEnvironmentObject(_, let type, let view, let chain)) = ending.cause else {
                return nil
            }
            let declared: Declaration? = evidence.project.declarations.first {
                $0.owners.last == view && $0.code.mentions(type)
            }
            guard !view.isEmpty else {
                return finding(
                    at: place,
                    "\(type) is read from the environment before SwiftUI has installed the view, or outside any view, so iOS crashes.",
                    try: "Read it in `body` or in an action, not in an `init`; or pass the object in as an argument.")
            }
            let path: String = chain.prefix(12).map { $0.controller + ($0.hasObject ? " (has it)" : "") }.joined(
                separator: " > ")
            return finding(
                at: place ?? declared?.place,
                "\(view) asks the environment for a \(type), and nothing above it put one there, so iOS crashes. Its controllers: \(path).",
                try: chain.contains(where: \.hasObject)
                    ? "The object stops at the screen that it was put on: pushed screens are its siblings, and one shown with UIKit's "
                        + "`present` inherits nothing. Inject it on what contains them all, or on this screen as well."
                    : "Inject it with `.environmentObject(…)`, or `.environment(…)` for an @Observable class, on a view that contains this one."
            )
        }
    }
}
