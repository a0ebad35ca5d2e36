import DeviceProtocol

extension ImageInfo {
    /// "photo 3 (sailing boat)".
    package var summary: String {
        let names: [String] = DeviceConstants.photoNames
        let base: String =
            photo.flatMap { (1...names.count).contains($0) ? "photo \($0) (\(names[$0 - 1]))" : nil } ?? name
            ?? "an image"
        return filters.isEmpty ? base : "\(base) through \(filters.joined(separator: ", "))"
    }
}

extension DelegateStatus {
    var summary: String {
        switch self {
        case .unset: "it has no delegate"
        case .freed(let type): "its delegate, a \(type), has been freed"
        case .coordinator(let type): "it is the coordinator, a \(type)"
        case .other(let type): "it is a \(type) that did not come from makeCoordinator()"
        }
    }
}
