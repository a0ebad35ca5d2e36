- question: Why does an injection on the root screen of a `NavigationStack` not reach the pushed screens?
  choices:
    - text: They are contained in the stack, not in the root screen.
      right: true
      reason: An object reaches only what lies inside the view that it is injected on.
    - text: The root screen is destroyed by a push.
      reason: It stays alive underneath, with its object. It just does not contain the new screen.
- question: A view declares an `@EnvironmentObject` that nobody injected. When does it go wrong?
  choices:
    - text: When the app is built.
      reason: The compiler cannot know what will be above a view at run time.
    - text: When the view is created.
      reason: Making the struct looks nothing up.
    - text: When the property is first used.
      right: true
      reason: Usually that is in `body`, so the crash comes with the push that shows the screen.
- question: Why does `NavigationControllerView` need no code to pass the environment on?
  choices:
    - text: "`UINavigationController` copies it to each screen."
      reason: UIKit knows nothing of SwiftUI's environment.
    - text: Each hosting controller inherits from the SwiftUI view that contains it.
      right: true
      reason: The wrapper is such a view, for every screen of its stack.
    - text: Environment objects are global.
      reason: If they were, the first push would not have crashed.
