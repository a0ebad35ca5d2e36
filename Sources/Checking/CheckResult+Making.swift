import Compiler
import Curriculum
import Device

extension CheckResult {
    init(_ check: Check, _ outcome: Outcome) {
        self.init(id: check.id, title: check.title, maxPoints: check.points, outcome: outcome)
    }

    init(_ check: Check, failing mismatch: Mismatch?, build: Build? = nil) {
        self.init(check, mismatch == nil ? .passed : .failed)
        self.mismatch = mismatch
        self.build = build
    }

    init(_ check: Check, run: Run, build: Build?) {
        self.init(check, failing: run.mismatch, build: build)
        self.run = run
        if let ending = run.unexpectedEnding { outcome = ending.isOverLimit ? .overLimit : .crashed }
    }
}

extension [DeclarationQuery] {
    var summary: String {
        map { query in
            let parts: [(String, [String])] = [
                ("", query.kinds), ("named ", query.names), ("marked @", query.wrappers),
                ("with ", query.wrapperArguments),
                ("of type ", query.types), ("that conforms to ", query.conformances),
                ("that reads a value of type ", query.reads),
                ("and sets one of type ", query.sets), ("in the ", query.owners),
            ]
            return "a " + parts.filter { !$1.isEmpty }.map { $0 + $1.joined(separator: " or ") }.joined(separator: " ")
        }.joined(separator: "; or ")
    }
}
