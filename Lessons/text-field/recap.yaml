- question: Why is it not enough to set the field's text in `makeUIView`?
  choices:
    - text: The field is not on screen yet.
      reason: The first text does show. It is the later ones that are missed.
    - text: Make runs only once.
      right: true
      reason: Every later value of the state arrives through `updateUIView`.
- question: "`parent.text` stayed right while `parent.limit` went stale. Why?"
  choices:
    - text: "`text` is a binding, and `limit` a plain value."
      right: true
      reason: The coordinator keeps its first copy of the view. A binding in that copy still reads the live state.
    - text: Strings are shared, and numbers are copied.
      reason: Both are values. A plain `String` property would go stale too.
- question: "`updateUIView` finds that a state ought to change. Where should the change be made?"
  choices:
    - text: Right there.
      reason: A write during an update gets the purple warning, and may be lost.
    - text: In the event that caused it.
      right: true
      reason: A delegate method or a button's action runs outside the update, where writes are safe.
