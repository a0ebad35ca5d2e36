- question: How does the delegate tell Cancel from a pick?
  choices:
    - text: Another method is called.
      reason: That is how the older picker does it. This delegate has only one method.
    - text: "`results` is empty."
      right: true
      reason: One method serves both, so it has to dismiss before it returns early.
- question: Why did `onDismiss` miss a slow photo?
  choices:
    - text: The sheet closed before the photo had loaded.
      right: true
      reason: "`onChange` waits for the photo itself, however long it takes."
    - text: Closing the sheet cancels the load.
      reason: The load goes on, and the state does get the photo. Nothing reads it afterwards.
- question: "`loadObject` calls back on another thread. Where should the photo be stored?"
  choices:
    - text: Right there.
      reason: A `@Published` property that is written off the main thread gets the purple warning.
    - text: On the main thread.
      right: true
      reason: What drives the screen belongs to the main thread, so hop there first.
