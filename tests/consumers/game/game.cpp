#include <twinoise/twinoise.hpp>

#include <array>

#if defined(EXPECTS_PARENTS_GLM) && !defined(PARENTS_GLM)
#error "twinoise took another glm than its parent's"
#endif

int main() {
    std::array<float, 4096> heights{};
    const twn::Grid2 grid{.origin = {0.0f, 0.0f}, .step = {0.05f, 0.05f}, .size = {64, 64}};
    const twn::Status status = twn::fillGrid(heights, grid, twn::Perlin{.seed = 1});
    const float expected = twn::perlin2(twn::gridPoint2(grid.origin, grid.step, {3, 1}), 1);
    return status == twn::Status::ok && heights[67] == expected && expected != 0.0f ? 0 : 1;
}
