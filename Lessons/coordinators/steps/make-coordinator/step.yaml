title: Let SwiftUI make it
checks: [opens-picker, coordinator-declared, coordinator-made]
expects: [delegate-not-set]
hints:
  - |
    It is a method of `ImagePicker`, not of `Coordinator`. It takes no parameters.
  - |
    Its return type is `Coordinator`, and its body is one expression.
  - |
    ```swift
    func makeCoordinator() -> Coordinator {
        Coordinator()
    }
    ```
wrong:
  - {name: misspelt, fails: opens-picker}
