import Curriculum
import Project
import Support

/// A folder with a learner's files, and `.learn` inside it for their progress.
package struct Workspace: Sendable {
    package let folder: FilePath
    package let lesson: Lesson
    private(set) var progress: Progress

    /// Opens the workspace in `folder`, or returns nil if it is not one.
    package static func open(_ folder: FilePath, catalogue: Catalogue) throws(Failure) -> Workspace? {
        let file: FilePath = progressFile(in: folder)
        guard file.kind != nil else { return nil }
        guard let progress = try Progress.load(from: file) else {
            throw .input(
                "\(file) is damaged. Your code is untouched: run `learn start LESSON --workspace \(folder)` to go on.")
        }
        return try Workspace(folder: folder, lesson: catalogue.lesson(progress.lesson), progress: progress)
    }

    /// Resumes the workspace in `folder`, or makes one there. It never overwrites a file of the learner's.
    package static func start(_ reference: String?, in folder: FilePath?, catalogue: Catalogue) throws(Failure)
        -> Workspace
    {
        let wanted: Lesson? = try reference.map(catalogue.lesson)
        let here: Progress? = try Progress.load(from: progressFile(in: folder ?? .current))
        if let here {
            let lesson: Lesson = if let wanted { wanted } else { try catalogue.lesson(here.lesson) }
            // The stored lesson may have moved, in which case the one that is named takes its place.
            let stored: String = (try? catalogue.lesson(here.lesson).id) ?? lesson.id
            if stored == lesson.id {
                var resumed: Workspace = try Workspace(folder: folder ?? .current, lesson: lesson, progress: here)
                resumed.progress.lesson = try storedReference(
                    reference ?? here.lesson, to: lesson, catalogue: catalogue)
                try resumed.go(to: resumed.stepIndex)
                return resumed
            }
            if let folder {
                throw .input(
                    "\(folder) is a workspace for the lesson '\(stored)'. Choose another folder with --workspace.")
            }
        }
        guard let lesson = wanted == nil ? try catalogue.lessons().first : wanted else {
            throw .fault("No lessons are installed.")
        }
        guard let folder else {
            // Beside the present workspace, since one inside it would be compiled along with it.
            let name: String = "learn-\(lesson.id)"
            return try start(
                reference ?? lesson.id, in: here == nil ? FilePath(name) : FilePath.current.parent / name,
                catalogue: catalogue)
        }
        return try create(
            lesson, storedAs: storedReference(reference ?? lesson.id, to: lesson, catalogue: catalogue), in: folder)
    }

    package var stepIndex: Int { lesson.steps.firstIndex { $0.id == progress.step } ?? 0 }
    var step: Step { lesson.steps[stepIndex] }
    var stateFolder: FilePath { folder / ".learn" }

    package func project() throws(Failure) -> Project { try Project(at: folder) }

    func hasPassed(_ step: Step) -> Bool { progress.passed.contains(step.id) }

    /// Also hands over any of the lesson's files that the learner should have by then and lacks.
    mutating func go(to index: Int) throws(Failure) {
        let present: [SourceFile] = try SourceFinder.sources(in: folder)
        let due: LessonCode =
            present.isEmpty
            ? try lesson.startingCode(ofStep: index)
            : try LessonCode(layers: lesson.steps[...index].dropFirst(stepIndex + 1).map(\.starter))
        for (name, text) in due
        where !present.contains(where: { $0.name == name }) && (folder / name).kindWithoutFollowingLinks == nil {
            try (folder / name).write(text)
        }
        let id: String = lesson.steps[index].id
        try update { $0.step = id }
    }

    package mutating func recordPass(of step: Step) throws(Failure) {
        if !hasPassed(step) { try update { $0.passed.append(step.id) } }
    }

    mutating func update(_ change: (inout Progress) -> Void) throws(Failure) {
        change(&progress)
        try Self.progressFile(in: folder).write(progress.json())
    }

    private init(folder: FilePath, lesson: Lesson, progress: Progress) throws(Failure) {
        guard !lesson.steps.isEmpty else {
            throw .input("'\(lesson.id)' has no steps to work through. Check your code with `learn check --lesson`.")
        }
        self.folder = folder
        self.lesson = lesson
        self.progress = progress
    }

    private static func progressFile(in folder: FilePath) -> FilePath { folder / ".learn" / "progress.json" }

    private static func storedReference(_ reference: String, to lesson: Lesson, catalogue: Catalogue) throws(Failure)
        -> String
    {
        try catalogue.isBuiltIn(reference) ? reference : (lesson.folder.resolved ?? lesson.folder).string
    }

    private static func create(_ lesson: Lesson, storedAs reference: String, in folder: FilePath) throws(Failure)
        -> Workspace
    {
        var workspace: Workspace = try Workspace(
            folder: folder, lesson: lesson, progress: Progress(lesson: reference, step: lesson.steps.first?.id ?? ""))
        try folder.makeFolder()
        guard try folder.list().allSatisfy({ $0.hasPrefix(".") }) || workspace.stateFolder.kind != nil else {
            throw .input(
                "\(folder) has other files in it, and is not a workspace. Choose an empty or new folder with --workspace."
            )
        }
        try workspace.stateFolder.makeFolder()
        progressFile(in: folder).move(to: workspace.stateFolder / "progress.damaged.json")
        try workspace.go(to: 0)
        return workspace
    }
}
