title: Turn it into an Image
checks: [binding-declared, picker-opens, picker-delivers, picker-closes, picker-cancels, input-declared, loader-declared, only-argument-missing]
hints:
  - |
    The method goes after `body`, inside the struct. It need not be `mutating`: a state can be set from anywhere.
  - |
    Unwrap with `guard let`. The initialiser that you want is `Image(uiImage:)`.
  - |
    ```swift
    func loadImage() {
        guard let inputImage else { return }
        image = Image(uiImage: inputImage)
    }
    ```
wrong:
  - {name: never-assigns, fails: loader-declared}
  - {name: no-conversion, fails: only-argument-missing}
