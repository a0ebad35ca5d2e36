/// One visible thing, with what it contains.
package struct Element: Codable, Sendable, Equatable, Identifiable {
    package enum Axis: String, Codable, Sendable {
        case vertical, horizontal, depth
        /// The rows of a list or form.
        case rows
    }

    package enum Kind: Codable, Sendable, Equatable {
        case text(String)
        case image(ImageInfo)
        case stack(Axis)
        /// A button, link or tappable area. Its children are its label.
        case button
        case toggle(isOn: Bool)
        case slider(fraction: Double)
        case field(placeholder: String, text: String, isFocused: Bool)
        /// A navigation bar. `back` is the back button's title.
        case bar(title: String?, back: String?)
        case picker(PickerStatus)
    }

    /// A control's place in the app's structure: the same in every process, whatever its label says. Others have 0.
    package let id: Int
    package let kind: Kind
    package let isEnabled: Bool
    package let accessibilityLabel: String?
    package let children: [Element]

    package init(id: Int, kind: Kind, isEnabled: Bool, accessibilityLabel: String?, children: [Element]) {
        self.id = id
        self.kind = kind
        self.isEnabled = isEnabled
        self.accessibilityLabel = accessibilityLabel
        self.children = children
    }
}

/// Where an image came from.
package struct ImageInfo: Codable, Sendable, Hashable {
    /// The library photo that it is, or derives from.
    package var photo: Int?
    /// Its asset or symbol name.
    package var name: String?
    /// The filters that it went through, each with its settings.
    package var filters: [String]

    package init(photo: Int? = nil, name: String? = nil, filters: [String] = []) {
        self.photo = photo
        self.name = name
        self.filters = filters
    }
}

/// An open photo picker.
package struct PickerStatus: Codable, Sendable, Equatable {
    package enum Source: String, Codable, Sendable {
        case library, camera
        /// The picker's filter admits none of the library's photos.
        case empty
    }

    package let controller: String
    package let source: Source
    /// How many photos may be chosen; 0 means any number.
    package let selectionLimit: Int
    package let delegate: DelegateStatus

    package init(controller: String, source: Source, selectionLimit: Int, delegate: DelegateStatus) {
        self.controller = controller
        self.source = source
        self.selectionLimit = selectionLimit
        self.delegate = delegate
    }
}

/// What a weak delegate property holds.
package enum DelegateStatus: Codable, Sendable, Equatable {
    case unset
    /// An object was assigned, and nothing kept it alive.
    case freed(type: String)
    /// The object that SwiftUI got from `makeCoordinator()`.
    case coordinator(type: String)
    case other(type: String)
}
