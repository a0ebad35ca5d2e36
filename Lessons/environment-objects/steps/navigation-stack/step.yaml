title: Inject on the stack
checks: [reads-environment, greets, shares-edit, injected-once]
hints:
  - |
    The modifier goes after the stack's closing brace.
  - |
    Take it off `ContentView()`. One injection is enough.
  - |
    ```swift
    let stack = NavigationStack {
        ContentView()
    }
    return UIHostingController(rootView: stack.environmentObject(profile))
    ```
wrong:
  - {name: on-the-link, fails: shares-edit, finding: missing-environment-object}
