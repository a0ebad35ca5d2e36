title: Wrap a view
checks: [shows-field]
hints:
  - |
    The method names end in `UIView`, with no `Controller`.
  - |
    Create the field, set its placeholder, and return it.
  - |
    ```swift
    func makeUIView(context: Context) -> UITextField {
        let field = UITextField()
        field.placeholder = "Name"
        return field
    }

    func updateUIView(_ field: UITextField, context: Context) {
    }
    ```
wrong:
  - {name: controller-methods, fails: shows-field}
  - {name: curly-quotes, fails: shows-field, finding: pasted-text}
