// Compiled with -mavx2 and linked first, but never run. If the linker kept this file's copy of any
// function that check.cpp calls too, that program would crash on a CPU without AVX.
#include <twinoise/twinoise.hpp>

#include <span>

twn::Status fillWithAvx2(std::span<float> out, std::span<const float> xs, const twn::Grid2& grid) {
    out[0] = twn::perlin3(glm::vec3(xs[0]), 1) + twn::cellular2(glm::vec2(xs[0]), 1).f1 +
             twn::chaos2(glm::vec2(xs[0]));
    const twn::Status status = twn::fillPoints(out, xs, xs, twn::Perlin{1});
    return status == twn::Status::ok ? twn::fillGrid(out, grid, twn::Value{1}) : status;
}
