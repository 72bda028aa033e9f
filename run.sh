#!/usr/bin/env bash
# Installs what is missing, builds Mouse Maze and starts it. It keeps to bash 3.2, which macOS ships.
set -eu

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

usage() {
    cat <<'END'
Usage: ./run.sh [FILE]   build the game and start it, on FILE if one is given
       ./run.sh test     build everything and run all tests; no display is needed
       ./run.sh build    only build: build/bin/mousemaze and build/bin/mousemaze-cli
       ./run.sh package  make a .deb, or on macOS a disk image, in build/
       ./run.sh soak     run the long checks of docs/reliability.md; about an hour

Missing packages are installed first, with apt or Homebrew.
Set CMAKE_PREFIX_PATH to use a Qt of your own (6.4 or later).
END
}

fail() {
    echo "run.sh: $*" >&2
    exit 2
}

have() {
    command -v "$1" >/dev/null
}

install_with_apt() {
    local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0
    if [[ $EUID -ne 0 ]]; then
        have sudo || fail "ask an administrator to run: apt-get install ${missing[*]}"
        as_root=(sudo "${as_root[@]}")
    fi
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq || echo "Trying the package lists that are already here." >&2
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Not every release has these, and the game runs without them. Later ones keep SVG in qt6-svg-plugins.
install_picture_plugins() {
    local pair offered=()
    for pair in svg:libqt6svg6 svg:qt6-svg-plugins webp:qt6-image-formats-plugins pdf:qt6-image-formats-plugin-pdf; do
        if ! compgen -G "/usr/lib/*/qt6/plugins/imageformats/libq${pair%:*}.so" >/dev/null &&
            apt-cache show "${pair#*:}" >/dev/null 2>&1; then
            offered+=("${pair#*:}")
        fi
    done
    (install_with_apt ${offered[@]+"${offered[@]}"}) || echo "Some kinds of picture will not open." >&2
}

install_with_brew() {
    local package
    for package in "$@"; do
        brew list --versions "$package" >/dev/null || brew install "$package"
    done
    export CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH:+$CMAKE_PREFIX_PATH:}$HOMEBREW_PREFIX
}

install_missing() {
    local apt=() brew=()
    have "${CXX:-c++}" || apt+=(g++)
    have make || apt+=(make)
    have cmake || apt+=(cmake) brew+=(cmake)
    if [[ -z ${CMAKE_PREFIX_PATH:-} ]]; then
        apt+=(qt6-base-dev qt6-multimedia-dev qt6-qpa-plugins qt6-tools-dev qt6-l10n-tools qt6-translations-l10n)
        # Not "qt", which is all of Qt, WebEngine included.
        brew+=(qtbase qtmultimedia qttools qttranslations qtsvg qtimageformats)
    fi
    [[ -n $(fc-list :lang=zh-cn 2>/dev/null) ]] || apt+=(fonts-wqy-microhei)
    [[ $1 != test ]] || apt+=(libcmocka-dev) brew+=(cmocka)
    [[ $1 != package ]] || apt+=(dpkg-dev file)
    if have apt-get && have dpkg-query; then
        install_with_apt ${apt[@]+"${apt[@]}"}
        [[ -n ${CMAKE_PREFIX_PATH:-} ]] || install_picture_plugins
    elif have brew; then
        HOMEBREW_PREFIX=$(brew --prefix) install_with_brew ${brew[@]+"${brew[@]}"}
    fi
}

name_packages() {
    cat >&2 <<'END'

Mouse Maze needs C and C++ compilers, make, CMake 3.21 and Qt 6.4 or later with Qt Multimedia and Linguist.
Its tests also need cmocka.
  Fedora:  sudo dnf install gcc-c++ make cmake qt6-qtbase-devel qt6-qtmultimedia-devel qt6-qttools-devel qt6-qttranslations qt6-qtsvg qt6-qtimageformats qt6-qtpdf libcmocka-devel
  Arch:    sudo pacman -S --needed gcc make cmake qt6-base qt6-multimedia qt6-tools qt6-translations qt6-svg qt6-imageformats cmocka
  macOS:   xcode-select --install, then install Homebrew and run this again
END
    exit 2
}

# Takes the name of a CMake preset, and of the command if that is another.
build() {
    install_missing "${2:-$1}"
    (
        cd "$root"
        cmake --preset "$1" --log-level=WARNING >/dev/null || name_packages
        cmake --build --preset "$1" --parallel "$jobs"
    )
}

# .ci/install borrows the functions above.
[[ ${BASH_SOURCE[0]} == "$0" ]] || return 0

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

case ${1:-} in
-h | --help)
    usage
    ;;
build)
    build default
    ;;
package)
    build default package
    cd "$root/build"
    cpack
    ;;
soak)
    shift
    exec "$root/tests/soak/run" "$@"
    ;;
test)
    shift
    build test
    cd "$root"
    ctest --preset test --parallel "$jobs" "$@"
    ;;
*)
    [[ ${1:--} == -* || -e $1 ]] || fail "\"$1\" is neither a command nor a file. Try ./run.sh --help"
    build default
    game=$root/build/bin/mousemaze
    [[ ! -d $game.app ]] || game=$game.app/Contents/MacOS/mousemaze
    exec "$game" "$@"
    ;;
esac
