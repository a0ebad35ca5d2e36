title: From UIKit to SwiftUI
checks: [shows-field, reports-typing]
expects: [update-ignores-change]
hints:
  - |
    The method is optional, so its name has to be exact, and its parameter has no label.
  - |
    A field's `text` is an optional. Use `?? ""`.
  - |
    ```swift
    class Coordinator: NSObject, UITextFieldDelegate {
        let parent: NameField

        init(_ parent: NameField) {
            self.parent = parent
        }

        func textFieldDidChangeSelection(_ textField: UITextField) {
            parent.text = textField.text ?? ""
        }
    }

    func makeCoordinator() -> Coordinator {
        Coordinator(self)
    }

    // In make:
    field.delegate = context.coordinator
    ```
wrong:
  - {name: labelled-parameter, fails: reports-typing, finding: delegate-method-near-miss}
  - {name: no-delegate, fails: reports-typing, finding: delegate-not-set}
  - {name: fresh-coordinator, fails: reports-typing, finding: delegate-not-retained}
