title: No writes during an update
checks: rubric
hints:
  - |
    `NameField` needs no change.
  - |
    Put `.onChange(of: limit)` on the `Form`. `prefix` gives a `Substring`, so make a `String` of it.
  - |
    ```swift
    .onChange(of: limit) {
        name = String(name.prefix(limit))
    }
    ```
wrong:
  - {name: in-update, fails: shortens, finding: state-written-during-update}
