title: A way to close
checks: [binding-declared, picker-opens, mode-declared]
expects: [delegate-method-missing]
hints:
  - |
    It goes beside the binding, in the struct.
  - |
    It needs no type and no initial value. The key path supplies both.
  - |
    ```swift
    @Environment(\.presentationMode) var presentationMode
    ```
wrong:
  - {name: in-coordinator, fails: mode-declared}
