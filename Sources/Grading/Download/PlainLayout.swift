import Project

/// A folder or an archive for each student, named after them.
enum PlainLayout {
    static func group(_ items: [DownloadItem]) -> Grouping {
        let stem: (DownloadItem) -> String = { Archive.stem(of: $0.name) ?? $0.name }
        let namesakes: [String: [DownloadItem]] = Dictionary(grouping: items, by: stem)
        return Grouping(
            submissions: items.filter(\.couldBeWork).map { item in
                // An archive keeps its ending where the student's name alone would stand for two rows.
                let name: String = namesakes[stem(item)]?.count == 1 ? stem(item) : item.name
                return Submission(student: Student(name: name), parts: [Submission.Part(item)])
            },
            ignored: items.filter { !$0.couldBeWork }.map { Ignored(name: $0.name, reason: reason(forIgnoring: $0)) })
    }

    private static func reason(forIgnoring item: DownloadItem) -> String {
        item.name == ".." || item.name.hasPrefix("/") ? "its path leaves the download" : "it is not a student's folder"
    }
}
