title: Count the taps
checks: [counts]
# From a nudge to the answer.
hints:
  - A view cannot change its own properties, unless they are marked `@State`.
  - Declare `@State private var count = 0`, and add `Button("Add") { count += 1 }`.
# Mistakes that this step has to catch. Each is a folder under wrong/, laid over the solution.
wrong:
  - {name: stops-at-one, fails: counts}
