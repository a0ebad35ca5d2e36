# What the benchmarks share. Times are in milliseconds.

now() { echo "${EPOCHREALTIME/[.,]/}"; }

# Prints the time that a command took, and stops the benchmark unless it ends with the status given first.
timed() {
    local wanted=$1 status=0 start=${EPOCHREALTIME/[.,]/}
    shift
    "$@" >"$work/last.log" 2>&1 || status=$?
    echo $(((${EPOCHREALTIME/[.,]/} - start) / 1000))
    ((status == wanted)) || { cat "$work/last.log" >&2; exit 1; }
}

median() { printf '%s\n' "$@" | sort -n | sed -n "$((($# + 1) / 2))p"; }
