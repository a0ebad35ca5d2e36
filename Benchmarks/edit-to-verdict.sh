#!/usr/bin/env bash
# Times `learn check` after an edit against `swift test` after the same edit, on the finished coordinators lesson.
# Run it through `make bench`. The two take turns, so that both meet the same load.
set -euo pipefail
cd "$(dirname "$0")/.."

rounds=${ROUNDS:-15}
learn=$PWD/.build/release/learn
work=$PWD/.build/benchmark
app=$work/Sources/LearnerApp
export XDG_CACHE_HOME=$work/cache

# The baseline is a package with the same simulator, the same two files, and the rubric written as tests.
rm -rf "$work/Sources"
mkdir -p "$app" "$work/Tests/RubricTests"
cp -pr Sources/Simulator Sources/DeviceProtocol Sources/CLibraries "$work/Sources/"
cp -p Benchmarks/Baseline/Package.swift "$work/"
cp -p Benchmarks/Baseline/RubricTests.swift "$work/Tests/RubricTests/"
steps=Lessons/coordinators/steps
cp "$steps/report-image/solution/ImagePicker.swift" "$app/"

# Changes the button's title, to one that no cache has seen.
edit() {
    sed "s/Select Image/Select Image $(date +%s%N)/" "$steps/on-dismiss/solution/ContentView.swift" >"$app/ContentView.swift"
}

# Prints the milliseconds that a command took, and stops the benchmark if it did not pass.
timed() {
    local start=${EPOCHREALTIME/[.,]/}
    "$@" >"$work/last.log" 2>&1 || { cat "$work/last.log" >&2; exit 1; }
    echo $(((${EPOCHREALTIME/[.,]/} - start) / 1000))
}

check() { "$learn" check "$app" --lesson coordinators; }
baseline() { swift test --package-path "$work" --disable-xctest; }
median() { printf '%s\n' "$@" | sort -n | sed -n "$((($# + 1) / 2))p"; }

echo "Warming both, which builds the baseline's simulator the first time." >&2
edit
timed check >/dev/null
timed baseline >/dev/null

ours=() theirs=()
for ((round = 0; round < rounds; round++)); do
    edit
    ours+=("$(timed check)")
    theirs+=("$(timed baseline)")
done

ours_ms=$(median "${ours[@]}")
theirs_ms=$(median "${theirs[@]}")
echo "Median of $rounds edits on $(nproc) cores:"
echo "  learn check  $ours_ms ms"
echo "  swift test   $theirs_ms ms"
awk "BEGIN { printf \"  learn is %.1f times as fast\\n\", $theirs_ms / $ours_ms }"
