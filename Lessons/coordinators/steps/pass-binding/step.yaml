title: Connect the binding
checks: [loader-declared, opens-picker, delegate, state-gets-photo]
expects: [image-not-shown]
hints:
  - |
    The argument's label is the name of the property in `ImagePicker`.
  - |
    A `$` before a state's name gives its binding.
  - |
    ```swift
    ImagePicker(image: $inputImage)
    ```
wrong:
  - {name: no-dollar, fails: opens-picker}
  - {name: constant, fails: state-gets-photo, finding: binding-not-written}
