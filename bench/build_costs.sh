#!/usr/bin/env bash
# What twinoise costs an engine's builds: seconds to compile, and the slowdown at -O0.
# Usage: bench/build_costs.sh COMPILER
set -euo pipefail
compiler=${1:?usage: bench/build_costs.sh COMPILER}
include=$(cd "$(dirname "$0")/../include" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
TIMEFORMAT=%R

least_of_five() { for _ in 1 2 3 4 5; do { time "$@"; } 2>&1; done | sort -n | head -n 1; }

program() { # header, a statement that may fill `out` from `p`
    cat >"$work/main.cpp" <<SOURCE
#include <glm/glm.hpp>
#include <$1>
struct Floats { float items[4096]; float* data() { return items; } int size() { return 4096; } } out;
int main(int count, char**) {
    for (int round = 0; round < 2000; ++round) {
        const glm::vec3 p(round, count, 0.3f);
        $2;
    }
}
SOURCE
}

build() { "$compiler" -std=c++20 -I"$include" "$@" "$work/main.cpp" -o "$work/main"; }

row() { # name, header, statement
    program "$2" "$3"
    local compile optimised debug
    compile=$(least_of_five build -O2 -c)
    build -O2 && optimised=$(least_of_five "$work/main")
    build -O0 && debug=$(least_of_five "$work/main")
    awk "BEGIN { printf \"| $1 | %.2f | %.1fx |\n\", $compile - $base, $debug / $optimised }"
}

program glm/glm.hpp "out.items[0] += p.x"
base=$(least_of_five build -O2 -c)
echo "| With $compiler | Seconds over glm's $base | -O0 over -O2 |"
echo "| --- | --- | --- |"
each='for (int i = 0; i < 4096; ++i) out.items[i] +='
grid='twn::Grid3{p, glm::vec3(0.05f), glm::ivec3(16)}'
row hash3 twinoise/hash.hpp "$each twn::unit(twn::hash3({i, round, count}, 1))"
row perlin3 twinoise/noise.hpp "$each twn::perlin3({p.x + 0.01f * i, 0.02f * i, 0.03f * i}, 1)"
row cellular2 twinoise/cellular.hpp "$each twn::cellular2({p.x + 0.01f * i, 0.02f * i}, 1).f1"
row chaos2 twinoise/chaos.hpp "$each twn::chaos2({p.x + 0.01f * i, 0.02f * i})"
row "fillPoints, Perlin 3D" twinoise/batch.hpp \
    "static const struct { glm::vec3 items[4096]; auto data() const { return items; } int size() const { return 4096; } } in{};
     (void)twn::fillPoints(out, in, twn::Perlin{twn::uint(round)})"
row "fillGrid, Perlin 3D" twinoise/batch.hpp "(void)twn::fillGrid(out, $grid, twn::Perlin{1})"
row "fillGrid, simplex fBm 3D" twinoise/batch.hpp "(void)twn::fillGrid(out, $grid, twn::Fractal{twn::Simplex{1}, twn::fbm(3)})"
