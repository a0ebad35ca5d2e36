#!/usr/bin/env bash
# Grades made-up classes of the given sizes (default: 100 1000) on the coordinators lesson, as Canvas downloads.
# Every submission is different, a fifth are wrong, three of those hang, and every mark is checked.
# A warm `swift test` is timed on some of the same submissions, just before and just after each class.
set -euo pipefail
cd "$(dirname "$0")/.."
source Benchmarks/timing.sh
source Benchmarks/baseline.sh

learn=${LEARN:-$PWD/.build/release/learn}
work=$PWD/.build/class-benchmark
steps=Lessons/coordinators/steps
(($#)) || set -- 100 1000
export XDG_CACHE_HOME=$work/cache

exec {never}<> <(:)

fail() {
    echo "$1" >&2
    exit 1
}

# Writes download-N.tar.gz, and the row that each student should get to expected-N.csv.
make_class() {
    local folder=$work/class-$1
    rm -rf "$folder"
    mkdir -p "$folder"
    awk -v size="$1" -v folder="$folder" '
        function replaced(text, old, new, at) {
            if (!(at = index(text, old))) { print "The lesson no longer holds: " old >"/dev/stderr"; exit 1 }
            return substr(text, 1, at - 1) new substr(text, at + length(old))
        }
        function hand_in(name, text, file) {
            file = sprintf("%s/%s%s_%d_%d_%s", folder, student, late ? "_LATE" : "", id, ++attachment + 5000000, name)
            printf "%s", text >file
            close(file)
        }
        FNR == NR { first_view = first_view $0 "\n"; next }
        { first_picker = first_picker $0 "\n" }
        END {
            for (number = 1; number <= size; number++) {
                student = sprintf("student%05d", number); id = 100000 + number; late = number % 17 == 0
                view = replaced(first_view, "Select Image", "Select Image " number)
                picker = first_picker "\nlet author = " number "\n"
                mark = "passed,10"
                if (number % 5 == 0) {
                    kind = ++wrong % 5
                    if (wrong >= hangs * int(size / 15) + 1 && hangs < 3) {
                        hangs++
                        view = replaced(view, "guard let inputImage", "while self.inputImage != nil {}\nguard let inputImage")
                        mark = "failed,3"
                    } else if (kind == 0) {
                        picker = replaced(picker, "picker.delegate = context.coordinator", ""); mark = "failed,2"
                    } else if (kind == 1) {
                        picker = replaced(picker, "parent.presentationMode.wrappedValue.dismiss()", ""); mark = "failed,9"
                    } else if (kind == 2) {
                        view = replaced(view, ", onDismiss: loadImage", ""); mark = "failed,4"
                    } else if (kind == 3) {
                        view = replaced(view, "$inputImage", ""); mark = "does-not-compile,6"
                    } else {
                        picker = replaced(picker, "info[.originalImage] as?", "info[.editedImage]! as?"); mark = "failed,3"
                    }
                }
                hand_in("ContentView.swift", view)
                hand_in("ImagePicker.swift", picker)
                print student "," id "," mark ",10," (late ? "true" : "false")
            }
        }' "$steps/on-dismiss/solution/ContentView.swift" "$steps/report-image/solution/ImagePicker.swift" \
        >"$work/expected-$1.csv"
    tar -czf "$work/download-$1.tar.gz" -C "$folder" .
}

# Grades a class into an empty folder and checks its marks. Sets `milliseconds` and `megabytes`.
grade() {
    local size=$1 jobs=$2 out=$work/marks-$1-$2 start process peak=0 name value
    local pause=0.1 last_page=$out/feedback/$(printf 'student%05d-%d' $((size - 1)) $((100000 + size - 1))).html
    rm -rf "$out"
    start=$(now)
    "$learn" grade "$work/download-$size.tar.gz" --lesson coordinators --out "$out" --jobs "$jobs" >"$work/last.log" 2>&1 &
    process=$!
    # The kernel's high-water mark leaves out the compiler and the apps. It can be read only while `learn` runs.
    while kill -0 "$process" 2>/dev/null; do
        while read -r name value _; do
            if [[ $name == VmHWM: ]]; then peak=$value; fi
        done 2>/dev/null <"/proc/$process/status" || true
        # Results are written last, and take the most memory. Waiting on a pipe starts no process.
        if [[ -e $last_page ]]; then pause=0.005; fi
        read -r -t "$pause" -u "$never" || true
    done
    wait "$process" || fail "$(cat "$work/last.log")"
    milliseconds=$((($(now) - start) / 1000))
    megabytes=$((peak / 1024))
    tail -n +2 "$out/grades.csv" | cut -d, -f1-6 | diff "$work/expected-$size.csv" - >&2 || fail "Some marks are wrong."
}

# Prints the time for each of these students of a class, none of whom is wrong.
time_baseline() {
    local folder=$work/class-$1 number name
    shift
    for number; do
        for name in ContentView ImagePicker; do
            cp "$folder/$(printf 'student%05d' "$number")"_*_$name.swift "$baseline_app/$name.swift"
        done
        timed 0 baseline
    done
}

# The first run on a machine also compiles the system's modules.
make_class 2
grade 2 1
prepare_baseline coordinators
time_baseline 2 2 >/dev/null

echo "On $(nproc) cores:"
for size; do
    make_class "$size"
    before=$(time_baseline "$size" 1 2 3 4 6)
    grade "$size" "$(nproc)"
    baseline_ms=$(median $before $(time_baseline "$size" 7 8 9 11))
    awk -v size="$size" -v total="$milliseconds" -v peak="$megabytes" -v baseline="$baseline_ms" 'BEGIN {
        printf "  %5d submissions, all marked rightly: %.1f s, %.0f ms each, peak memory %d MB\n", size, total / 1000, total / size, peak
        printf "        swift test takes %d ms each, so learn is %.1f times as fast\n", baseline, baseline * size / total
    }'
done

grade "$1" 1
grade "$1" 8
diff -r -x .learn-grade "$work/marks-$1-1" "$work/marks-$1-8" >&2 || fail "The results differ with the number of jobs."
echo "  For $1 submissions, every result is the same at --jobs 1 and --jobs 8 (peak memory $megabytes MB)."
