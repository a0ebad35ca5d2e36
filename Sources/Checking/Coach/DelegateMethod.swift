import DeviceProtocol
import Project

/// An optional delegate method, which UIKit calls only if it is spelled exactly.
struct DelegateMethod {
    static let pick: DelegateMethod = DelegateMethod(
        "imagePickerController",
        [
            "_ picker: UIImagePickerController",
            "didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]",
        ])
    static let cancel: DelegateMethod = DelegateMethod(
        "imagePickerControllerDidCancel", ["_ picker: UIImagePickerController"])
    static let pickerMethods: [String] = [pick.fullName, cancel.fullName, "picker(_:didFinishPicking:)"]
    static let protocolNames: Set<String> = [
        "UIImagePickerControllerDelegate", "PHPickerViewControllerDelegate", "UINavigationControllerDelegate",
        "UITextFieldDelegate", "UITextViewDelegate",
    ]

    static let all: [DelegateMethod] = [pick, cancel] + textField + textView + navigation

    private static let textField: [DelegateMethod] =
        ["DidBeginEditing", "DidEndEditing", "DidChangeSelection"].map {
            DelegateMethod("textField\($0)", ["_ textField: UITextField"])
        }
        + ["ShouldBeginEditing", "ShouldEndEditing", "ShouldClear", "ShouldReturn"].map {
            DelegateMethod("textField\($0)", ["_ textField: UITextField"], returnsBool: true)
        } + [
            DelegateMethod(
                "textFieldDidEndEditing", ["_ textField: UITextField", "reason: UITextField.DidEndEditingReason"]),
            DelegateMethod(
                "textField",
                [
                    "_ textField: UITextField", "shouldChangeCharactersIn range: NSRange",
                    "replacementString string: String",
                ],
                returnsBool: true),
        ]

    private static let textView: [DelegateMethod] =
        ["DidBeginEditing", "DidEndEditing", "DidChange", "DidChangeSelection"].map {
            DelegateMethod("textView\($0)", ["_ textView: UITextView"])
        }
        + ["ShouldBeginEditing", "ShouldEndEditing"].map {
            DelegateMethod("textView\($0)", ["_ textView: UITextView"], returnsBool: true)
        }
        + [
            DelegateMethod(
                "textView",
                ["_ textView: UITextView", "shouldChangeTextIn range: NSRange", "replacementText text: String"],
                returnsBool: true)
        ]

    private static let navigation: [DelegateMethod] = ["willShow", "didShow"].map {
        DelegateMethod(
            "navigationController",
            [
                "_ navigationController: UINavigationController", "\($0) viewController: UIViewController",
                "animated: Bool",
            ])
    }

    let name: String
    let fullName: String
    /// As the learner should write it.
    let signature: String

    private init(_ name: String, _ parameters: [String], returnsBool: Bool = false) {
        self.name = name
        fullName = "\(name)(\(parameters.map { $0.prefix { $0 != " " && $0 != ":" } + ":" }.joined()))"
        signature = "func \(name)(\(parameters.joined(separator: ", ")))\(returnsBool ? " -> Bool" : "")"
    }
}

extension Evidence {
    /// The methods that UIKit looked for in a live delegate and did not find.
    var missedMethods: [(method: DelegateMethod, delegate: Declaration)] {
        var seen: Set<[String]> = []
        return events.flatMap { event -> [(method: DelegateMethod, delegate: Declaration)] in
            guard case .defaultRan(let name, let status) = event, let type = status?.liveType,
                seen.insert([name, type]).inserted,
                let method = DelegateMethod.all.first(where: { $0.fullName == name })
            else { return [] }
            // Several representables may each nest a class of one name; the protocol tells them apart.
            let named: [Declaration] = project.types(named: type)
            let fitting: [Declaration] = named.filter { candidate in
                project.conformances(of: candidate).contains {
                    name.lowercased().hasPrefix($0.dropFirst(2).prefix(8).lowercased())
                }
            }
            return (fitting.isEmpty ? named : fitting).map { (method, $0) }
        }
    }
}

extension DelegateStatus {
    fileprivate var liveType: String? {
        switch self {
        case .coordinator(let type), .other(let type): type
        case .unset, .freed: nil
        }
    }
}
