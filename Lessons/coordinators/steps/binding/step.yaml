title: A way back for the photo
checks: [binding-declared, picker-opens]
expects: [delegate-method-missing]
hints:
  - |
    It is a property of the struct, beside its methods. It is not part of `Coordinator`.
  - |
    Give it no initial value, and do not make it private: the caller supplies it.
  - |
    ```swift
    @Binding var image: UIImage?
    ```
wrong:
  - {name: state, fails: binding-declared}
  - {name: not-optional, fails: binding-declared}
