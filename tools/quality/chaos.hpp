// How much pattern Efficient Chaos shows when zoomed far out.
#pragma once

#include <string>

#include "spectrum.hpp"

namespace quality {

/// What the light is multiplied by before it is clipped at 1: the article's factor, and one at
/// which a distant field can be seen.
inline constexpr float articleBrightness = 0.04f;
inline constexpr float distantBrightness = 0.2f;

struct ChaosView {
    std::string_view settings;
    Field picture; ///< from 0 to 1
    Field shares;  ///< its powerShares()
};

/// chaos2 at the article's defaults, and then with evenChaos.
std::array<ChaosView, 2> chaosViews(float brightness);

/// Writes a PNG with part of each picture above its spectrum. Throws if it cannot.
void writeChaosPicture(const std::string& path);

} // namespace quality
