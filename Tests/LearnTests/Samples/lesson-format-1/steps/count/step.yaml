title: Count
checks: [builds, has-state, counts, counts-when-pushed]
expects: [dismissed-twice]
hints: [Use a state.]
wrong:
  - {name: crashes, fails: counts, finding: trap}
