# shellcheck shell=bash
# Shared by the scripts in this folder: $root is the checkout, $work a temporary folder, and $muster the debug build.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# shellcheck disable=SC2034  # the scripts that source this one use it
muster=$root/.build/debug/muster

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# Installs the Debian package of each program that is missing. Write PROGRAM:PACKAGE where their names differ.
need() {
    local program
    for program; do
        command -v "${program%%:*}" >/dev/null || need_package "${program##*:}"
    done
}

# Installs each Debian package that is missing.
need_package() {
    local package as_root=
    command -v apt-get >/dev/null || fail "install what Debian calls $*, and run this again"
    [ "$(id -u)" = 0 ] || as_root=sudo
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] && continue
        $as_root apt-get update -qq
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$package"
    done
}

# Runs a command, and shows its output only if it fails. The output stays in $work/log.
quietly() {
    "$@" >"$work/log" 2>&1 || {
        cat "$work/log" >&2
        fail "failed: $*"
    }
}

# Fails unless the last quiet command printed the text.
printed() {
    grep -qF -- "$1" "$work/log" || {
        cat "$work/log" >&2
        fail "expected: $1"
    }
}

# Sets $module_flags, with which swiftc finds the debug build's modules, and $package_name, under which their `package`
# declarations are visible. SwiftPM takes that name from the checkout's folder.
# shellcheck disable=SC2034  # the scripts that source this one use them
use_debug_modules() {
    [ -d "$root/.build/debug/Modules" ] || fail "there is no debug build; run make build"
    package_name=$(grep -om1 '"-package-name","[^"]*"' "$root/.build/debug.yaml" | cut -d '"' -f 4)
    module_flags=(-warnings-as-errors -swift-version 6 -I "$root/.build/debug/Modules")
    local map
    for map in "$root"/Sources/*/module.modulemap; do module_flags+=(-Xcc "-fmodule-map-file=$map"); done
}

# Prints the Swift examples of a Markdown file.
swift_blocks() {
    awk '/^```/ { inside = $0 == "```swift"; next } inside' "$1"
}
