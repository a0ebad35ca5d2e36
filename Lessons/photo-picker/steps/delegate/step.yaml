title: A simpler delegate
checks: [opens-picker, delegate]
expects: [not-dismissed, binding-not-written]
hints:
  - |
    These are the same three parts as in the first lesson: the class, `makeCoordinator()`, and the assignment in make.
  - |
    The delegate is weak here too, so assign `context.coordinator`.
  - |
    ```swift
    class Coordinator: PHPickerViewControllerDelegate {
        let parent: PhotoPicker

        init(_ parent: PhotoPicker) {
            self.parent = parent
        }

        func picker(_ picker: PHPickerViewController, didFinishPicking results: [PHPickerResult]) {
        }
    }

    func makeCoordinator() -> Coordinator {
        Coordinator(self)
    }

    // In make:
    picker.delegate = context.coordinator
    ```
wrong:
  - {name: fresh-coordinator, fails: delegate, finding: delegate-not-retained}
  - {name: no-conformance, fails: opens-picker, finding: delegate-conformance}
