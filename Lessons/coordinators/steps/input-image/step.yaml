title: A state for the photo
checks: [binding-declared, picker-opens, picker-delivers, picker-closes, picker-cancels, input-declared, only-argument-missing]
hints:
  - |
    It goes beside the two states that are there.
  - |
    This view owns the value, so it is a `@State` and not a `@Binding`.
  - |
    ```swift
    @State private var inputImage: UIImage?
    ```
wrong:
  - {name: swiftui-image, fails: input-declared}
