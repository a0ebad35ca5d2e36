title: Wrap the picker
checks: [opens-picker]
expects: [delegate-not-set]
hints:
  - |
    The type that make returns tells Swift which controller you are wrapping. Update takes that same type as its first parameter.
  - |
    Make starts `func makeUIViewController(context: Context) -> UIImagePickerController`. Keep the new picker in a constant before you return it: you will soon configure it.
  - |
    ```swift
    func makeUIViewController(context: Context) -> UIImagePickerController {
        let picker = UIImagePickerController()
        return picker
    }

    func updateUIViewController(_ uiViewController: UIImagePickerController, context: Context) {
    }
    ```
wrong:
  - {name: no-update, fails: opens-picker}
  - {name: placeholder, fails: opens-picker, finding: editor-placeholder}
  - {name: plain-controller, fails: opens-picker}
