// twinoise for es300, MIT-0: twn_chaos2
// Efficient Chaos, by Xor (GM Shaders): scatters stars, rain or leaves with one cell look-up a
// layer, by stacking grids that are turned, shifted and scaled against each other. Holes, jitter,
// parallax and the 3D form are defined here.

#ifndef TWN_HAS_plus
#define TWN_HAS_plus
// Each of these rounds once, however the compiler optimises. fused() is for exact products only.
uniform highp uint twn_zero; // Leave it unset. The compiler cannot know that it is 0.
highp float twn_keep(highp float x) { return uintBitsToFloat(floatBitsToUint(x) ^ twn_zero); }
highp float twn_plus(highp float a, highp float b) { return twn_keep(a + b); }
highp float twn_minus(highp float a, highp float b) { return twn_keep(a - b); }
highp float twn_times(highp float a, highp float b) { return twn_keep(a * b); }
highp float twn_fused(highp float a, highp float b, highp float c) { return twn_keep(a * b + c); }
#endif

#ifndef TWN_HAS_clampSize
#define TWN_HAS_clampSize
// x limited to +-limit. Infinity and NaN go to the limit of their sign.
highp float twn_clampSize(highp float x, highp float limit) {
    highp uint bits = uint(min(floatBitsToInt(x), floatBitsToInt(limit)));
    return uintBitsToFloat(min(bits, floatBitsToUint(-limit)));
}
#endif

#ifndef TWN_HAS_settled
#define TWN_HAS_settled
// x, but with +0.0 for -0.0 and for denormals. Nothing above 1e-10 changes.
highp float twn_settled(highp float x) { return twn_minus(twn_plus(x, 1e-18), 1e-18); }
#endif

#ifndef TWN_HAS_limitedOffset
#define TWN_HAS_limitedOffset
highp float twn_limitedOffset(highp float offset) { return twn_clampSize(offset, 2000000.0); }
#endif

#ifndef TWN_HAS_bounded
#define TWN_HAS_bounded
// x limited to +-2^30. Infinity and NaN go to the limit of their sign.
highp float twn_bounded(highp float x) { return twn_clampSize(x, 1073741824.0); }
#endif

#ifndef TWN_HAS_tamed
#define TWN_HAS_tamed
// An argument from which nothing that overflows or is denormal gets made.
highp float twn_tamed(highp float x) { return twn_settled(twn_bounded(x)); }
#endif

#ifndef TWN_HAS_limited
#define TWN_HAS_limited
// A setting held to its range, whatever its bits.
highp float twn_limited(highp float x, highp float low, highp float high) { return min(max(twn_tamed(x), low), high); }
#endif

#ifndef TWN_HAS_withSign
#define TWN_HAS_withSign
// magnitude with the sign of x.
highp float twn_withSign(highp float magnitude, highp float x) {
    return uintBitsToFloat(floatBitsToUint(magnitude) ^ (floatBitsToUint(x) & 0x80000000u));
}
#endif

#ifndef TWN_HAS_mulHigh
#define TWN_HAS_mulHigh
// The top 32 bits of the 64-bit product.
highp uint twn_mulHigh(highp uint a, highp uint b) {
    highp uint low = (a >> 16) * (b & 0xffffu) + (((a & 0xffffu) * (b & 0xffffu)) >> 16);
    highp uint middle = (a & 0xffffu) * (b >> 16) + (low & 0xffffu);
    return (a >> 16) * (b >> 16) + (low >> 16) + (middle >> 16);
}
#endif

#ifndef TWN_HAS_Floor
#define TWN_HAS_Floor
// The whole number at or below an offset, and the way from the centre of that cell.
struct twn_Floor {
    highp int whole;
    highp float fromCentre;
};
// Adding 1.5 * 2^22 rounds to halves, and the sum's bits count them. Ties go to whole numbers,
// which makes this a floor, and one that denormals cannot tip.
twn_Floor twn_floorOf(highp float offset) {
    highp float x = twn_limitedOffset(offset);
    highp uint halves = floatBitsToUint(twn_plus(twn_minus(x, 0.25), 6291456.0));
    highp float centre = twn_minus(uintBitsToFloat(halves & ~1u), 6291455.5);
    return twn_Floor(int(halves >> 1) - 0x25600000, twn_minus(x, centre));
}
#endif

#ifndef TWN_HAS_quickReciprocal
#define TWN_HAS_quickReciprocal
// 1 / x within 1.5 ulp, for x from 2^-100 to 2^100. Exact for a power of two.
highp float twn_quickReciprocal(highp float x) {
    highp float inverse = uintBitsToFloat(0x7ef311c3u - floatBitsToUint(x));
    for (highp int newton = 0; newton < 3; ++newton) {
        inverse = twn_plus(inverse, twn_times(inverse, twn_minus(1.0, twn_times(x, inverse))));
    }
    return inverse;
}
#endif

#ifndef TWN_HAS_stir
#define TWN_HAS_stir
// Multiplies, then folds the well-mixed high bits down.
highp uint twn_stir(highp uint h, highp uint multiplier, highp int shift) {
    highp uint product = h * multiplier;
    return product ^ (product >> shift);
}
#endif

#ifndef TWN_HAS_absorb
#define TWN_HAS_absorb
// Takes one coordinate into the state. The second word keeps any two rows from being copies.
highp uvec2 twn_absorb(highp uvec2 state, highp int coordinate, highp int axis) {
    highp uint multiplier = (axis & 1) == 0 ? 0xed5ad4bbu : 0xac4c1b51u;
    return uvec2(twn_stir(state.x + uint(coordinate), multiplier, 15), state.y + state.x);
}
// One output of a state.
highp uint twn_squeeze(highp uvec2 state, highp int channel) {
    highp uint h = (state.x + uint(channel) * 0x9e3779b9u) ^ state.y;
    return twn_stir(twn_stir(twn_stir(h, 0x31848babu, 16), 0x21f0aaadu, 15), 0xd35a2d97u, 15);
}
#endif

#ifndef TWN_HAS_roughInverseRoot
#define TWN_HAS_roughInverseRoot
// 1 / sqrt(x) within 0.07%, for a normal x > 0. At 0 it is large but finite.
highp float twn_roughInverseRoot(highp float x) {
    highp float guess = uintBitsToFloat(0x5f1ffff9u - (floatBitsToUint(x) >> 1));
    return twn_times(twn_times(guess, 0.703952253),
            twn_minus(2.38924456, twn_times(twn_times(x, guess), guess)));
}
#endif

#ifndef TWN_HAS_unit
#define TWN_HAS_unit
// The top 24 bits of a hash as a float in [0, 1). 0 can occur, 1 cannot.
highp float twn_unit(highp uint bits) {
    precision highp float; precision highp int;
    return float(int(bits >> 8)) * 5.96046448e-8; }
#endif

#ifndef TWN_HAS_Chaos
#define TWN_HAS_Chaos
// The layers of Efficient Chaos. The defaults are those of Xor's article.
struct twn_Chaos {
    highp int layers; // 1 to 32
    highp float shift; // how far the layers slide apart, -1024 to 1024
    highp float spacing; // how much wider the last layer's cells are, 0 to 16
    highp float rotation; // radians from one layer to the next
    highp float waves; // bends the rows of cells, 0 to 0.5
    highp uint seed;
    highp float density; // share of the cells that hold a shape, 0 to 1
    highp float size; // radius of a shape, where cells are 2 wide; 1/256 to 1
    highp float sizeVariation; // share of that radius that a shape may lose, 0 to 0.99
    highp float jitter; // share of its free room that a shape may move through, 0 to 1
    highp float spin; // 0 leaves the shapes upright, 1 turns them any way
    highp float depth; // how far the first layer lies behind the last, 0 to 1024
};
#endif

#ifndef TWN_HAS_cosSin
#define TWN_HAS_cosSin
// The cosine and sine of an angle, each within 2e-7. Angles are limited to +-2^30.
highp vec2 twn_cosSin(highp float angle) {
    precision highp float; precision highp int;
    highp float size = twn_settled(abs(twn_bounded(angle)));
    highp int whole = int(floor(size));
    // The angle in 2^-32 turns. The whole radians meet 64 bits of 1 / 2 pi, so no digit is lost.
    highp uint phase = uint(whole) * 0x28be60dbu + twn_mulHigh(uint(whole),
            0x9391054au) + uint(int(floor(twn_times(twn_minus(size, float(whole)), 683565276.0))));
    highp uint quadrant = (phase + 0x20000000u) >> 30;
    highp float r = twn_times(float((int(phase - (quadrant << 30)) + 32) >> 6), 9.36267571e-8);
    r = size < 0.785 ? size : r;
    // Taylor series, which are good enough up to pi / 4.
    highp float r2 = twn_settled(twn_times(r, r));
    highp float sine = twn_plus(twn_times(twn_plus(twn_times(2.75573192e-6, r2), -1.98412698e-4), r2),
            8.33333333e-3);
    sine = twn_plus(r, twn_times(twn_times(r, r2), twn_plus(twn_times(sine, r2), -0.166666667)));
    highp float cosine = twn_plus(twn_times(twn_plus(twn_times(2.45e-5, r2), -1.38878e-3), r2),
            4.16666667e-2);
    cosine = twn_plus(1.0, twn_times(r2, twn_plus(twn_times(cosine, r2), -0.5)));
    bool swapped = (quadrant & 1u) != 0u;
    highp float x = twn_withSign(swapped ? sine : cosine, uintBitsToFloat((quadrant + 1u) << 30));
    highp float y = twn_withSign(swapped ? cosine : sine, uintBitsToFloat(quadrant << 30));
    return vec2(twn_settled(x), twn_settled(twn_withSign(y, twn_bounded(angle))));
}
#endif

#ifndef TWN_HAS_inverseRoot
#define TWN_HAS_inverseRoot
// 1 / sqrt(x) within 1e-6 of itself, by a Newton step.
highp float twn_inverseRoot(highp float x) {
    highp float rough = twn_roughInverseRoot(x);
    return twn_times(rough, twn_fused(twn_times(twn_times(x, rough), rough), -0.5, 1.5));
}
#endif

#ifndef TWN_HAS_sin
#define TWN_HAS_sin
// The sine, within 2e-7 for angles up to 2^30. Larger angles count as 2^30.
highp float twn_sin(highp float angle) { return twn_cosSin(angle).y; }
#endif

#ifndef TWN_HAS_hashState2
#define TWN_HAS_hashState2
// The state after the seed and every coordinate.
highp uvec2 twn_hashState2(highp ivec2 cell, highp uint seed) {
    highp uvec2 state = uvec2(twn_stir(seed + 0x9e3779b9u, 0x31848babu, 16), 0u);
    for (highp int i = 0; i < 2; ++i) {
        state = twn_absorb(state, cell[i], i);
    }
    return state;
}
#endif

#ifndef TWN_HAS_checkedChaos
#define TWN_HAS_checkedChaos
twn_Chaos twn_checkedChaos(twn_Chaos chaos) {
    chaos.layers = min(max(chaos.layers, 1), 32);
    chaos.shift = twn_limited(chaos.shift, -1024.0, 1024.0);
    chaos.spacing = twn_limited(chaos.spacing, 0.0, 16.0);
    chaos.waves = twn_limited(chaos.waves, 0.0, 0.5);
    chaos.density = twn_limited(chaos.density, 0.0, 1.0);
    chaos.size = twn_limited(chaos.size, 0.00390625, 1.0);
    chaos.sizeVariation = twn_limited(chaos.sizeVariation, 0.0, 0.99);
    chaos.jitter = twn_limited(chaos.jitter, 0.0, 1.0);
    chaos.spin = twn_limited(chaos.spin, 0.0, 1.0);
    chaos.depth = twn_limited(chaos.depth, 0.0, 1024.0);
    return chaos;
}
struct twn_Layer {
    highp float progress; // from 0 behind the first layer to 1 in front of the last
    highp float stretch; // half the width of a cell
    highp vec3 shift;
    highp uint seed;
};
twn_Layer twn_layerOf(twn_Chaos chaos, highp int layer) {
    precision highp float; precision highp int;
    highp float progress = twn_times(twn_plus(float(layer), 0.5),
            twn_quickReciprocal(float(chaos.layers)));
    // A seed slides each layer by up to a cell. Seed 0 leaves them where the article has them.
    highp uint slide = twn_stir(chaos.seed * uint(2 * layer + 1), 0x21f0aaadu, 15) * 0xd35a2d97u;
    highp vec3 shift;
    for (highp int i = 0; i < 3; ++i) {
        shift[i] = twn_fused(float(int(slide << (10 * i)) >> 22), 0.001953125,
                twn_times(chaos.shift, progress));
    }
    return twn_Layer(progress, twn_plus(1.0, twn_times(chaos.spacing, progress)), shift,
            slide + uint(layer));
}
#endif

#ifndef TWN_HAS_cos
#define TWN_HAS_cos
// The cosine, within 2e-7 for angles up to 2^30. Larger angles count as 2^30.
highp float twn_cos(highp float angle) { return twn_cosSin(angle).x; }
#endif

#ifndef TWN_HAS_signedUnit
#define TWN_HAS_signedUnit
// The top 24 bits of a hash as a float in [-1, 1). -1 can occur, 1 cannot.
highp float twn_signedUnit(highp uint bits) {
    precision highp float; precision highp int;
    return float(int(bits) >> 8) * 1.19209290e-7; }
#endif

#ifndef TWN_HAS_layerTurn
#define TWN_HAS_layerTurn
highp vec2 twn_layerTurn(twn_Chaos chaos) {
    return vec2(twn_cos(chaos.rotation), twn_sin(chaos.rotation));
}
#endif

#ifndef TWN_HAS_defaultChaos
#define TWN_HAS_defaultChaos
// The defaults.
twn_Chaos twn_defaultChaos() {
    return twn_Chaos(5, 2.618, 0.6, 1.3463968, 0.0, 0u, 1.0, 1.0, 0.0, 0.0, 0.0, 2.0);
}
#endif

#ifndef TWN_HAS_turnedIn2
#define TWN_HAS_turnedIn2
// p turned in the plane of two axes, by a cosine and a sine.
highp vec2 twn_turnedIn2(highp vec2 p, highp int a, highp int b, highp float cosine, highp float sine) {
    highp float first = twn_minus(twn_times(p[a], cosine), twn_times(p[b], sine));
    p[b] = twn_plus(twn_times(p[a], sine), twn_times(p[b], cosine));
    p[a] = first;
    return p;
}
// From one layer's axes to the next's.
highp vec2 twn_turned2(highp vec2 p, highp vec2 turn) {
    p = twn_turnedIn2(p, 0, 1, turn.x, turn.y);
    return p;
}
// From the world's axes to a layer's.
highp vec2 twn_intoLayer2(highp vec2 p, highp vec2 turn, highp int layer) {
    for (highp int i = 0; i < 2; ++i) {
        p[i] = twn_tamed(p[i]);
    }
    for (highp int k = 0; k <= layer; ++k) {
        p = twn_turned2(p, turn);
    }
    return p;
}
// How far the waves move a point of a layer's grid.
highp vec2 twn_wavesAt2(highp vec2 q, highp float waves) {
    highp vec2 push;
    for (highp int i = 0; i < 2; ++i) {
        push[i] = twn_times(twn_sin(q[(i + 1) % 2]), waves);
    }
    return push;
}
// From a layer's axes to its grid, where cells are 2 wide.
highp vec2 twn_ontoGrid2(highp vec2 q, twn_Layer layer, highp float waves) {
    highp float scale = twn_quickReciprocal(layer.stretch);
    for (highp int i = 0; i < 2; ++i) {
        q[i] = twn_times(twn_plus(q[i], layer.shift[i]), scale);
    }
    if (waves > 0.0) {
        highp vec2 push = twn_wavesAt2(q, waves);
        for (highp int i = 0; i < 2; ++i) {
            q[i] = twn_plus(q[i], push[i]);
        }
    }
    return q;
}
// The ball that a cell's shape fits in. It never leaves the cell.
struct twn_Ball2 {
    highp vec2 centre; // from the cell's centre
    highp float radius;
    bool occupied;
};
twn_Ball2 twn_ballOf2(highp ivec2 cell, twn_Chaos chaos, twn_Layer layer) {
    twn_Ball2 ball = twn_Ball2(vec2(0.0, 0.0), chaos.size, true);
    if (chaos.density < 1.0 || chaos.sizeVariation > 0.0 || chaos.jitter > 0.0) {
        highp uvec2 state = twn_hashState2(cell, layer.seed);
        highp uint look = twn_squeeze(state, 1);
        highp uint spot = twn_squeeze(state, 2);
        ball.occupied = twn_unit(look) < chaos.density;
        ball.radius = twn_times(twn_minus(1.0,
                twn_times(twn_unit(look << 22), chaos.sizeVariation)), chaos.size);
        highp float room = twn_times(twn_minus(1.0, ball.radius), chaos.jitter);
        for (highp int i = 0; i < 2; ++i) {
            ball.centre[i] = twn_times(twn_signedUnit(spot << (10 * i)), room);
        }
    }
    return ball;
}
// A point's cell in one layer, the cell's ball, and the way from the ball's centre.
struct twn_Hit2 {
    highp ivec2 cell;
    twn_Ball2 ball;
    highp vec2 way;
};
twn_Hit2 twn_hitLayer2(highp vec2 q, twn_Chaos chaos, twn_Layer layer) {
    highp vec2 grid = twn_ontoGrid2(q, layer, chaos.waves);
    twn_Hit2 hit;
    for (highp int i = 0; i < 2; ++i) {
        twn_Floor below = twn_floorOf(twn_times(grid[i], 0.5));
        hit.cell[i] = below.whole;
        hit.way[i] = below.fromCentre;
    }
    hit.ball = twn_ballOf2(hit.cell, chaos, layer);
    for (highp int i = 0; i < 2; ++i) {
        hit.way[i] = twn_fused(hit.way[i], 2.0, -hit.ball.centre[i]);
    }
    return hit;
}
#endif

#ifndef TWN_HAS_lightOf2
#define TWN_HAS_lightOf2
// (1 - d) / d inside a ball, with d in radii. It levels off within 0.001 of the centre.
highp float twn_lightOf2(twn_Hit2 hit) {
    highp float square = twn_times(hit.way.x, hit.way.x);
    square = twn_plus(square, twn_times(hit.way[1], hit.way[1]));
    highp float light = twn_minus(twn_times(twn_inverseRoot(max(square, 1e-6)), hit.ball.radius), 1.0);
    return hit.ball.occupied && light > 0.0 ? light : 0.0;
}
#endif

#ifndef TWN_HAS_chaos2
#define TWN_HAS_chaos2
// The light of all layers at p: 0 or more, and about 1000 at the centre of a full-sized shape.
highp float twn_chaos2(highp vec2 p, twn_Chaos settings) {
    twn_Chaos checked = twn_checkedChaos(settings);
    highp vec2 turn = twn_layerTurn(checked);
    highp vec2 q = twn_intoLayer2(p, turn, -1);
    highp float light = 0.0;
    for (highp int k = 0; k < checked.layers; ++k) {
        q = twn_turned2(q, turn);
        light = twn_plus(light, twn_lightOf2(twn_hitLayer2(q, checked, twn_layerOf(checked, k))));
    }
    return light;
}
highp float twn_chaos2(highp vec2 p) { return twn_chaos2(p, twn_defaultChaos()); }
#endif
