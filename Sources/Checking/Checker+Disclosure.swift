import Project

extension Checker {
    /// The verdict as it is explained by some of its checks alone. Nothing is run again.
    package func verdict(_ whole: Verdict, on project: Project, explainedBy shown: Set<String>) -> Verdict {
        var partial: Verdict = whole
        partial.checks = whole.checks.filter { shown.contains($0.id) }
        Examination(project, checker: self).assess(&partial, expectedFindings: [])
        // Errors in a student's own files are no secret, though a fallback or a hidden check may have the failed build.
        if whole.outcome == .doesNotCompile && partial.outcome != .doesNotCompile {
            partial.diagnostics = whole.diagnostics.filter { $0.place != nil }
        }
        return partial
    }
}
