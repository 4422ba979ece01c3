#!/usr/bin/env bash
# Builds and runs game/ in an empty folder, taking twinoise by subdirectory, fetch or install.
set -euo pipefail
way=$1
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# A copy of the library's files alone, so that nothing else in the checkout can be leaned on.
mkdir twinoise
cp -r "$here"/../../{CMakeLists.txt,cmake,include,shaders} twinoise
cp -r "$here/game" game
case $way in
fetch)
    git -C twinoise init --quiet --initial-branch=main
    git -C twinoise add .
    git -C twinoise -c user.name=test -c user.email=test@example.com commit --quiet -m twinoise
    ;;
install)
    cmake -S twinoise -B staging -DTWINOISE_DEVELOP=OFF
    cmake --install staging --prefix installed
    mv installed prefix # an installed package can be moved
    rm -rf twinoise staging
    ;;
esac
cmake -S game -B build -DWAY="$way" -DSOURCE="$work/twinoise" -DCMAKE_PREFIX_PATH="$work/prefix"
cmake --build build
build/game
