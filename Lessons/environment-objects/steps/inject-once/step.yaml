title: Inject once
checks: rubric
hints:
  - |
    There are two hosting controllers now: one for Home, inside the wrapper, and one around the wrapper.
  - |
    The injection goes on the wrapper, not on `ContentView()`. The other two are on the links.
  - |
    ```swift
    let navigation = NavigationControllerView {
        UIHostingController(rootView: ContentView())
    }
    return UIHostingController(rootView: navigation.environmentObject(profile))
    ```
wrong:
  - {name: on-the-inner-view, fails: shares-edit, finding: missing-environment-object}
  - {name: leftover, fails: injected-once}
  - {name: swiftui-stack, fails: wrapped}
