- question: The picker holds its delegate weakly. What keeps the coordinator alive?
  choices:
    - text: The `ImagePicker` struct.
      reason: The struct never stores it, and is itself thrown away and rebuilt all the time.
    - text: SwiftUI.
      right: true
      reason: It keeps what `makeCoordinator()` returned for as long as the view lives, and lends it out in `context`.
    - text: Its `NSObject` superclass.
      reason: That lets UIKit look up its methods. It has no say in how long the object lives.
- question: "`parent` is a copy of a struct. Why does writing `parent.image` still reach `ContentView`?"
  choices:
    - text: "`image` is a binding."
      right: true
      reason: A copy of a binding points at the same state as the original.
    - text: SwiftUI copies `parent` back after each call.
      reason: Nothing is copied back. A write to a plain property of `parent` would go nowhere.
    - text: "`UIImage` is a class."
      reason: That shares the photo, but not the variable that holds it.
- question: The pick method's name has a typo. What happens on a pick?
  choices:
    - text: The app does not build.
      reason: The method is optional, so the compiler takes yours for an unrelated one.
    - text: The picker stays open.
      reason: That happens when the method is right and does not dismiss.
    - text: The picker closes, and no photo arrives.
      right: true
      reason: UIKit finds no method of the exact name, so it does its default, which is to close.
- question: Which ways of closing the sheet run `onDismiss`?
  choices:
    - text: Only a pick.
      reason: The sheet knows nothing of picks. It only knows that it has closed.
    - text: A pick and Cancel, but not a swipe.
      reason: A swipe bypasses the delegate, but the sheet still closes.
    - text: All of them.
      right: true
      reason: That is why `loadImage()` has to cope with there being no new photo.
