format: 1
id: counter
title: A counter
summary: Uses every key of the format.
order: 1
steps: [count]
rubric: [has-state, counts]
fallback: {host: CounterHost, checks: [counts]}
checks:
  - id: builds
    title: It builds
    errors: no error is expected
    may-build: true
    files: [Counter.swift]
  - id: has-state
    title: There is a state
    declares: {kind: property, name: "*", in: View, wrapper: State}
  - id: counts
    title: A tap counts
    points: 1.5
    needs: has-state
    script: |
      tap "Count 0"
      expect text "Count 1"
  - id: counts-when-pushed
    title: It counts on a pushed screen
    probe: CounterHost
    script: |
      push probe
      tap "Count 0"
