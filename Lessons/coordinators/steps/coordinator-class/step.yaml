title: Add a coordinator
checks: [make-declared, update-declared, coordinator-declared, only-maker-missing]
hints:
  - |
    A type can be declared inside another, just like a property or a method.
  - |
    It has to be a `class`: UIKit will keep a reference to it.
  - |
    ```swift
    struct ImagePicker: UIViewControllerRepresentable {
        class Coordinator {
        }

        // make and update as before
    }
    ```
wrong:
  - {name: struct, fails: coordinator-declared, finding: delegate-conformance}
