#!/usr/bin/env bash
# Times the learner's loop against `swift test` and against the floor, one bare `swift-frontend -c` of the same files.
# Give `coordinators`, `photo-filters` or both (the default). All take turns, so that all meet the same load.
set -euo pipefail
cd "$(dirname "$0")/.."
source Benchmarks/timing.sh
source Benchmarks/baseline.sh

rounds=${ROUNDS:-15}
learn=$PWD/.build/release/learn
frontend=$(scripts/toolchain.sh root)/bin/swift-frontend
work=$PWD/.build/loop-benchmark
app=$baseline_app
export XDG_CACHE_HOME=$work/cache TERM=xterm
(($#)) || set -- coordinators photo-filters

prepare() {
    rm -rf "$work/original" "$work/workspace"
    mkdir -p "$work/original"
    prepare_baseline "$lesson"
    if [[ $lesson == coordinators ]]; then
        cp Lessons/coordinators/steps/{report-image/solution/ImagePicker,on-dismiss/solution/ContentView}.swift "$work/original/"
    else
        cp Benchmarks/FilterApp/*.swift "$work/original/"
    fi
    cp "$work"/original/* "$app/"
}

# Each of these saves a text that no cache has seen.
edit_body() { sed "s/Select Image/Select Image $(now)/" "$work/original/ContentView.swift" >"$app/ContentView.swift"; }
grow_body() { sed -E "0,/^( *)\.sheet\(/s//\1.accessibilityIdentifier(\"$(now)\")\n&/" "$work/original/ContentView.swift" >"$app/ContentView.swift"; }
add_declaration() { printf '\nlet added%s = 0\n' "$(now)" | cat "$work/original/ContentView.swift" - >"$app/ContentView.swift"; }
drop_delegate() { sed "s/picker.delegate = context.coordinator/_ = $(now)/" "$work/original/$picker" >"$app/$picker"; }
break_syntax() { sed "s/Select Image\"/$(now)\" + missing/" "$work/original/ContentView.swift" >"$app/ContentView.swift"; }

check() { "$learn" check "$app" --lesson "$lesson"; }
floor() {
    "$frontend" -frontend -c "$app"/*.swift -module-name LearnerApp -parse-as-library \
        -swift-version 5 -I "${learn}-support/Frameworks" -module-cache-path "$work/floor-modules" -o "$work/floor.o"
}

# Reads the terminal until this text has come.
await() {
    local seen= part
    until [[ $seen == *"$1"* ]]; do
        IFS= read -r -t 120 -d "${1: -1}" -u "${terminal[0]}" part
        seen=${seen: -40}$part${1: -1}
    done
}

# Times an edit, named first, from its save to the verdict at the prompt.
save() {
    local start
    sleep 0.3
    start=$(now)
    app=$work/workspace "$1"
    await Passed.
    times[saved_$1]+=" $((($(now) - start) / 1000))"
    await "$prompt>"
}

# One session on a pseudo-terminal: the prompt, two saves, and a pick on the phone.
use_prompt() {
    local start
    start=$(now)
    coproc terminal { exec script -qc "'$learn' start --workspace '$work/workspace'" /dev/null; }
    await "$prompt>"
    times[start]+=" $((($(now) - start) / 1000))"
    save edit_body
    save grow_body
    echo run >&"${terminal[1]}"
    await 'phone>'
    echo 'open picker' >&"${terminal[1]}"
    await 'phone>'
    start=$(now)
    echo 'pick 3' >&"${terminal[1]}"
    await 'phone>'
    times[action]+=" $((($(now) - start) / 1000))"
    printf 'quit\nquit\n' >&"${terminal[1]}"
    wait
}

round() {
    edit_body
    times[body]+=" $(timed 0 check)"
    times[same]+=" $(timed 0 check)"
    times[floor]+=" $(timed 0 floor)"
    times[baseline]+=" $(timed 0 baseline)"
    grow_body
    times[grown]+=" $(timed 0 check)"
    edit_body
    check >/dev/null
    drop_delegate
    times[wrong]+=" $(timed 1 check)"
    grep -q delegate-not-set "$work/last.log"
    cp "$work/original/$picker" "$app/"
    add_declaration
    times[declaration]+=" $(timed 0 check)"
    break_syntax
    times[error]+=" $(timed 1 check)"
    edit_body
    times[mended]+=" $(timed 0 check)"
    use_prompt
}

row() {
    awk -v name="$1" -v time="$(median ${times[$2]})" -v floor="$(median ${times[floor]})" -v baseline="$(median ${times[baseline]})" \
        'BEGIN { printf "  %-28s %5d ms  %5.2f of the floor  %5.1f times as fast as swift test\n", name, time, time / floor, baseline / time }'
}

for lesson; do
    prepare
    picker=$(cd "$app" && echo *Picker.swift)
    prompt=$([[ $lesson == coordinators ]] && echo on-dismiss || echo "$lesson")
    echo "goto $prompt" | "$learn" start "$lesson" --workspace "$work/workspace" >/dev/null
    cp "$app"/* "$work/workspace/"
    echo "Warming up, which builds the baseline's simulator the first time." >&2
    declare -A times=()
    round
    times=()
    for ((count = 0; count < rounds; count++)); do round; done

    echo "$lesson, $(cat "$work"/original/* | wc -l) lines: median of $rounds on $(nproc) cores"
    row "swift test" baseline
    row "floor" floor
    row "check, a label edited" body
    row "check, a line added to body" grown
    row "check, a declaration added" declaration
    row "check, a wrong answer" wrong
    row "check, a compile error" error
    row "check, that error mended" mended
    row "check, nothing changed" same
    row "prompt, a label edited" saved_edit_body
    row "prompt, a line added to body" saved_grow_body
    row "prompt, learn start" start
    row "prompt, a pick to its redraw" action
done
