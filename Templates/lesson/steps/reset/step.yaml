title: Start again
# The word `rubric` stands for all of the rubric's checks.
checks: rubric
hints:
  - A second button can write the same state.
  - Add `Button("Reset") { count = 0 }`.
wrong:
  - {name: back-to-one, fails: resets}
