title: Hand navigation to UIKit
checks: [greets, bare-navigation, push-crashes]
hints:
  - |
    There are two controllers to make, one inside the other.
  - |
    The initialisers are `UIHostingController(rootView:)` and `UINavigationController(rootViewController:)`.
  - |
    ```swift
    let home = UIHostingController(rootView: ContentView().environmentObject(profile))
    return UINavigationController(rootViewController: home)
    ```
wrong:
  - {name: no-injection, fails: greets, finding: missing-environment-object}
  - {name: no-navigation, fails: bare-navigation}
