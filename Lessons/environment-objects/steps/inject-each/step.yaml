title: Inject at every push
checks: [greets, bare-navigation, shares-edit]
hints:
  - |
    The modifier goes on the destination view, inside the link's braces.
  - |
    There are two pushes, so there are two places.
  - |
    ```swift
    NavigationLink("Settings") {
        SettingsView().environmentObject(profile)
    }

    NavigationLink("Edit Name") {
        NameView().environmentObject(profile)
    }
    ```
wrong:
  - {name: one-forgotten, fails: shares-edit, finding: missing-environment-object}
  - {name: fresh-object, fails: shares-edit}
