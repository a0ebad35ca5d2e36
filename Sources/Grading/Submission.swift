import Project
import Support

/// One student's work.
package struct Submission: Sendable {
    package let student: String
    package let id: String?
    package let isLate: Bool
    let path: FilePath
}

/// A class's work as an instructor has it: a folder with one folder or archive for each student.
package struct ClassDownload: Sendable {
    package let submissions: [Submission]
    /// What lay beside the students' folders.
    package let ignored: [String]

    /// `output` is left out where it lies inside the download.
    package init(at folder: FilePath, excluding output: FilePath) throws(Failure) {
        guard folder.kind == .folder else {
            throw .input(
                folder.kind == nil
                    ? "\(folder) does not exist." : "\(folder) is not a folder. If it is an archive, unpack it first.")
        }
        let names: [String] = try folder.list().filter { name in
            !name.hasPrefix(".") && name != "__MACOSX"
                && (output.resolved == nil || (folder / name).resolved != output.resolved)
        }
        // A link is somebody's work too, so it gets a row that says why it has no mark.
        let isWork: (String) -> Bool = { name in
            [.folder, .link].contains((folder / name).kindWithoutFollowingLinks)
                || Archive.stem(of: name) != nil
        }
        let namesByStem: [String: [String]] = Dictionary(grouping: names) { Archive.stem(of: $0) ?? $0 }
        submissions = names.filter(isWork).map { name in
            // An archive keeps its ending where the student's name alone would stand for two rows.
            let stem: String = Archive.stem(of: name) ?? name
            let isUnique: Bool = namesByStem[stem]?.count == 1
            return Submission(student: isUnique ? stem : name, id: nil, isLate: false, path: folder / name)
        }
        ignored = names.filter { !isWork($0) }
        guard !submissions.isEmpty else {
            throw .input("\(folder) holds no submissions. Give each student a folder or an archive inside it.")
        }
    }
}
