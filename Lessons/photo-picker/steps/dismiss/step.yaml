title: Close it by hand
checks: [opens-picker, delegate, closes]
expects: [binding-not-written]
hints:
  - |
    The property belongs in the struct. SwiftUI fills in the environment only for views.
  - |
    There is no `wrappedValue` this time.
  - |
    ```swift
    parent.dismiss()
    ```
wrong:
  - {name: not-on-cancel, fails: closes, finding: not-dismissed}
  - {name: rebuilt-parent, fails: closes, finding: environment-not-installed}
