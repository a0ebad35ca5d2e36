import Compiler
import Curriculum
import Project
import Support

extension Examination {
    /// Fills in the outcome, the compiler's messages and the coach's findings from the verdict's checks.
    func assess(_ verdict: inout Verdict, expectedFindings: [String]) {
        let evidence: Evidence = Evidence(
            project: project, results: verdict.checks, isExploring: verdict.lesson == nil, compiler: checker.compiler)
        verdict.diagnostics = verdict.checks.compactMap(\.build).flatMap(diagnostics).distinct
        verdict.findings = Coach.findings(in: evidence).filter { !expectedFindings.contains($0.id) }
        if verdict.checks.allPassed {
            verdict.outcome = .passed
            // What does no harm here may still be worth knowing, but it is not an error.
            for index in verdict.findings.indices where verdict.findings[index].severity == .error {
                verdict.findings[index].severity = .warning
            }
        } else if UnsupportedAPI.explainsFailure(in: evidence) {
            verdict.outcome = .unsupported
            verdict.findings = verdict.findings.filter { $0.id == UnsupportedAPI.id }
        } else {
            verdict.outcome = evidence.failedBuilds.contains(where: \.isBrokenByLearner) ? .doesNotCompile : .failed
        }
    }

    /// Replaces the results of the fallback's checks with what they earn in its host view, if that builds.
    func apply(_ fallback: Rubric.Fallback, of checks: [Check], to verdict: inout Verdict) throws(Failure) {
        let target: Target = Target(host: fallback.host)
        guard try build(for: target).library != nil else { return }
        let hosted: [Check] = checks.map { check in
            var moved: Check = check
            moved.target = target
            return moved
        }
        for (index, result) in try results(of: hosted).enumerated() where fallback.checks.contains(result.id) {
            verdict.checks[index] = result
        }
    }

    /// An error in the generated start-up code is the learner's, and belongs at the type that is being started.
    private func diagnostics(of build: Build) -> [Diagnostic] {
        guard let name = build.entry?.typeName else {
            let missing: Diagnostic = Diagnostic(severity: .error, site: .elsewhere, message: Build.noEntryMessage)
            return build.diagnostics + (build.library == nil ? [] : [missing])
        }
        return build.diagnostics.compactMap { diagnostic in
            guard diagnostic.site == .entry else { return diagnostic.site == .lesson ? nil : diagnostic }
            return Diagnostic(
                severity: diagnostic.severity,
                site: project.types(named: name).first.map { .learner($0.place) } ?? .elsewhere,
                message: "the phone starts the app with \(name)(): \(diagnostic.message)")
        }
    }
}

extension Build {
    fileprivate static let noEntryMessage: String =
        "there is nothing to start: no @main app and no view called ContentView"

    /// False where only the lesson's own view is in error: then the code compiles, but lacks what the step asks for.
    fileprivate var isBrokenByLearner: Bool { exceededLimit || entry == nil || errors.contains { $0.site != .lesson } }

    var whyItDoesNotRun: Mismatch {
        if isBrokenByLearner {
            return Mismatch(
                expected: "an app that builds", actual: library == nil ? "it does not compile" : Self.noEntryMessage)
        }
        return Mismatch(
            expected: "code that the lesson's own view can use", actual: errors.first?.message ?? "it does not compile")
    }

    func mismatch(withErrors patterns: [String], mayBuild: Bool) -> Mismatch? {
        let expected: String = "\(mayBuild ? "no error but" : "just the error") \"\(patterns.first ?? "")\""
        if library != nil { return mayBuild ? nil : Mismatch(expected: expected, actual: "it builds") }
        let other: Diagnostic? = errors.first { error in
            !patterns.contains { error.message.matches(wildcard: "*\($0)*") }
        }
        guard other != nil || errors.isEmpty else { return nil }
        return Mismatch(
            expected: expected, actual: other.map { "another error: \($0.message)" } ?? "it does not compile")
    }
}
