title: Hear the pick
checks: [binding-declared, picker-opens, parent-declared, picker-calls]
expects: [not-dismissed, binding-not-written]
hints:
  - |
    It belongs inside `class Coordinator`, after the initialiser and not within it.
  - |
    Compare it letter by letter: the `_`, the long label, and the type of the dictionary's keys.
  - |
    ```swift
    func imagePickerController(
        _ picker: UIImagePickerController,
        didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
    ) {
    }
    ```
wrong:
  - {name: misspelt, fails: picker-calls, finding: delegate-method-near-miss}
  - {name: string-keys, fails: picker-calls, finding: delegate-method-near-miss}
  - {name: on-the-struct, fails: picker-calls, finding: delegate-method-misplaced}
  - {name: cancel-only, fails: picker-calls, finding: delegate-method-missing}
