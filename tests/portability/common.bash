# shellcheck shell=bash disable=SC2034
# What the scripts of this folder share. They run on Debian 12, and keep their downloads and builds in $cache.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=run.sh
source "$here/../../run.sh"
cache=${MOUSEMAZE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mousemaze-portability}
qt_host=(-DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=/usr/lib/$(uname -m)-linux-gnu/cmake")
export WINEPREFIX=$cache/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="

# Takes a folder's name, and packages of conda-forge.
install_with_conda() {
    local folder=$cache/$1
    shift
    [[ -d $folder/conda-meta ]] && return
    have micromamba || fail "this check needs micromamba"
    micromamba create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@"
}

# Runs the calling script again on a screen of its own, with a window manager.
use_own_screen() {
    if [[ -z ${MOUSEMAZE_OWN_SCREEN:-} ]]; then
        install_with_apt imagemagick openbox xauth xdotool xvfb
        MOUSEMAZE_OWN_SCREEN=1 exec xvfb-run -a -s "-noreset -screen 0 1280x900x24" "$0" "$@"
    fi
    openbox >/dev/null 2>&1 &
}

# Waits for a window whose title matches, and gives it the keyboard.
await_window() {
    local window deadline=$((SECONDS + 60))
    # Not --sync, which gives up if a window closes while it looks.
    until window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null | tail -n 1); do
        ((SECONDS < deadline)) || fail "no window shows \"$1\""
        sleep 0.5
    done
    xdotool windowactivate --sync "$window"
    sleep 1
}

# From Home, opens the first level and runs its shortest route on W, A, S and D. Takes a working mousemaze-cli command.
win_first_level() {
    local keys
    # X11's codes for the four keys, whatever the layout.
    mapfile -t keys < <("$@" solve - --path <"$root/resources/levels/classic/01.maze" | awk -F, '
        NF == 2 { if (started++) print ($2 < y ? 25 : $1 < x ? 38 : $2 > y ? 39 : 40); x = $1; y = $2 }')
    await_window '^Mouse Maze$'
    xdotool key Return
    await_window '^Levels'
    xdotool key Return
    await_window "$(sed -n 's/^title: //p' "$root/resources/levels/classic/01.maze")"
    xdotool key --delay 120 "${keys[@]}"
    await_window '^Solved'
    echo "Won the first level in ${#keys[@]} moves"
}
