title: Introduce the two
checks: [binding-declared, picker-opens, mode-declared, parent-declared]
expects: [delegate-method-missing]
hints:
  - |
    A class gets no memberwise initialiser, so you write `init` yourself.
  - |
    `let` is enough. Writing through a binding does not change the struct that holds it.
  - |
    ```swift
    // In Coordinator:
    let parent: ImagePicker

    init(_ parent: ImagePicker) {
        self.parent = parent
    }

    // In makeCoordinator():
    Coordinator(self)
    ```
wrong:
  - {name: self-not-passed, fails: picker-opens}
