title: Make the container a view
checks: [greets, shares-edit, wrapper-declared, wrapper-shows-home]
hints:
  - |
    The first line is `struct NavigationControllerView<ViewController: UIViewController>: UIViewControllerRepresentable`.
  - |
    Make and update both deal in `UINavigationController`. The generic type appears only in `content`.
  - |
    ```swift
    struct NavigationControllerView<ViewController: UIViewController>: UIViewControllerRepresentable {
        let content: () -> ViewController

        func makeUIViewController(context: Context) -> UINavigationController {
            UINavigationController(rootViewController: content())
        }

        func updateUIViewController(_ controller: UINavigationController, context: Context) {
            controller.navigationBar.prefersLargeTitles = true
        }
    }
    ```
wrong:
  - {name: no-root, fails: wrapper-shows-home}
