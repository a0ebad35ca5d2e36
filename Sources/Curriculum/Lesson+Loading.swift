import Support

extension Lesson {
    package init(folder: FilePath) throws(Failure) {
        let manifest: FilePath = folder / "lesson.yaml"
        guard manifest.kind == .file else { throw .input("\(folder) is not a lesson: it has no lesson.yaml.") }
        let document: YAMLNode = try YAMLNode.load(manifest)
        // Before the other keys, which a newer format may have changed.
        if let format = document.peek("format"), try format.number() != Double(Self.format) {
            throw format.problem(
                "This lesson is in format \(try format.text()), and this learn reads format \(Self.format).")
        }
        let fields: YAMLFields = try document.fields([
            "format", "id", "title", "summary", "order", "steps", "rubric", "fallback", "checks",
        ])
        _ = try fields.required("format")
        let reader: CheckReader = try CheckReader(folder: folder, definitions: fields["checks"])
        let checks: [Check] = try reader.list(fields.required("rubric"))
        var steps: [Step] = []
        for node in fields["steps"]?.items ?? [] {
            let step: Step = try Step(listedAt: node, in: folder, reader: reader, rubric: checks)
            guard !steps.contains(where: { $0.id == step.id }) else {
                throw node.problem("'\(step.id)' is listed twice.")
            }
            steps.append(step)
        }
        self.init(
            id: try fields.required("id").identifier(), title: try fields.required("title").text().trimmed,
            summary: try fields["summary"]?.text().trimmed ?? "", order: try fields["order"]?.number() ?? 0,
            folder: folder,
            steps: steps, rubric: try Rubric(checks: checks, fallback: fields["fallback"], reader: reader))
    }
}

extension Rubric {
    fileprivate init(checks: [Check], fallback node: YAMLNode?, reader: CheckReader) throws(Failure) {
        var fallback: Fallback?
        if let fields = try node?.fields(["host", "checks"]) {
            fallback = Fallback(
                host: try reader.view(fields.required("host")),
                checks: try fields.required("checks").items.map { item throws(Failure) in
                    try item.choice("check of the rubric", among: checks.map(\.id))
                })
        }
        self.init(checks: checks, fallback: fallback)
    }
}

extension Step {
    fileprivate init(listedAt node: YAMLNode, in lesson: FilePath, reader: CheckReader, rubric: [Check]) throws(Failure)
    {
        let id: String = try node.identifier()
        let folder: FilePath = lesson / "steps" / id
        for name in ["step.yaml", "text.md", "passed.md"] where (folder / name).kind != .file {
            throw node.problem("\(folder / name) does not exist.")
        }
        let fields: YAMLFields = try YAMLNode.load(folder / "step.yaml").fields([
            "title", "hints", "checks", "expects", "wrong",
        ])
        let list: YAMLNode = try fields.required("checks")
        let checks: [Check] = (try? list.text()) == "rubric" ? rubric : try reader.list(list)
        self.init(
            id: id, title: try fields.required("title").text().trimmed, hints: try fields["hints"]?.texts() ?? [],
            checks: checks, expectedFindings: try fields["expects"]?.texts() ?? [],
            wrongAnswers: try (fields["wrong"]?.items ?? []).map { item throws(Failure) in
                try WrongAnswer(item, step: folder, checks: checks)
            },
            folder: folder)
    }
}

extension WrongAnswer {
    fileprivate init(_ node: YAMLNode, step: FilePath, checks: [Check]) throws(Failure) {
        let fields: YAMLFields = try node.fields(["name", "fails", "finding"])
        let name: String = try fields.required("name").identifier()
        self.init(
            name: name,
            failingCheck: try fields.required("fails").choice("check of this step", among: checks.map(\.id)),
            finding: try fields["finding"]?.identifier(), folder: step / "wrong" / name)
    }
}
