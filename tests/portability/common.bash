# shellcheck shell=bash disable=SC2034
# What the scripts of this folder share. They run on Debian 12, and keep their downloads and builds in $cache.
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=run.sh
source "$here/../../run.sh"
cache=${MOUSEMAZE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/mousemaze-portability}
qt_host=(-DQT_HOST_PATH=/usr "-DQT_HOST_PATH_CMAKE_DIR=/usr/lib/$(uname -m)-linux-gnu/cmake")
