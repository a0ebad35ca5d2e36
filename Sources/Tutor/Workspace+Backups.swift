import Curriculum
import Support

/// Whatever overwrites a learner's file first keeps a copy, in a numbered folder under `.learn/backups`.
extension Workspace {
    private var backups: FilePath { stateFolder / "backups" }

    private var backupNumbers: [Int] { ((try? backups.list()) ?? []).compactMap { Int($0) }.sorted() }

    /// Returns the names of the files that changed.
    func overwrite(with code: LessonCode) throws(Failure) -> [String] {
        let changed: [String] = code.keys.filter { (try? (folder / $0).readText()) != code[$0] }.sorted()
        try copy(changed, to: backups / String((backupNumbers.last ?? 0) + 1))
        for name in changed { try (folder / name).write(code[name] ?? "") }
        return changed
    }

    /// Restores the newest backup, and returns its files' names. What that replaces is kept too, under `.learn/undone`.
    func undo() throws(Failure) -> [String] {
        guard let number = backupNumbers.last else { return [] }
        let backup: FilePath = backups / String(number)
        let names: [String] = try backup.list().filter { !$0.hasPrefix(".") }
        let undone: FilePath = stateFolder / "undone"
        try copy(names, to: undone / String(((try? undone.list().count) ?? 0) + 1))
        for name in names { try (folder / name).write((backup / name).readData()) }
        backup.remove()
        return names
    }

    private func copy(_ names: [String], to destination: FilePath) throws(Failure) {
        for name in names where (folder / name).kind == .file {
            try destination.makeFolder()
            try (destination / name).write((folder / name).readData())
        }
    }
}
