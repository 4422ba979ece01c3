// Positions, and value, Perlin and simplex noise with their gradients.
// clang-format off
#define TWN_POSITIONS(N) \
    TWN_CALL("position" #N, twn::position##N(in.c##N(), in.p##N())) \
    TWN_CALL("tile" #N, twn::tile##N(in.p##N(), in.period##N())) \
    TWN_CALL("zoom" #N, twn::zoom##N(twn::tile##N(in.world##N(), in.period##N()), in.with.frequency))
TWN_POSITIONS(1) TWN_POSITIONS(2) TWN_POSITIONS(3) TWN_POSITIONS(4)
TWN_CALL("gridPoint2", twn::gridPoint2(in.camera2(), in.spacing2(), in.c2()))
TWN_CALL("gridPoint3", twn::gridPoint3(in.camera3(), in.spacing3(), in.c3()))

#define TWN_SMOOTH(noise, Noise, N) \
    TWN_CASE(#noise #N, twn::noise##N(in.p##N(), in.with.seed), Floats<N>, twn::Noise{in.with.seed}) \
    TWN_CASE(#noise "Grad" #N, twn::noise##Grad##N(in.p##N(), in.with.seed), Floats<N>, twn::Gradient{twn::Noise{in.with.seed}})
TWN_SMOOTH(value, Value, 1) TWN_SMOOTH(value, Value, 2) TWN_SMOOTH(value, Value, 3) TWN_SMOOTH(value, Value, 4)
TWN_SMOOTH(perlin, Perlin, 1) TWN_SMOOTH(perlin, Perlin, 2) TWN_SMOOTH(perlin, Perlin, 3) TWN_SMOOTH(perlin, Perlin, 4)
TWN_SMOOTH(simplex, Simplex, 2) TWN_SMOOTH(simplex, Simplex, 3) TWN_SMOOTH(simplex, Simplex, 4)

TWN_CASE("perlin3/world", twn::perlin3(in.world3(), in.with.seed), Worlds<3>, twn::Perlin{in.with.seed})
TWN_CASE("perlin3/tiled", twn::perlin3(twn::tile3(in.p3(), in.period3()), in.with.seed), Floats<3>, twn::Tiled{twn::Perlin{in.with.seed}, in.period3()})
TWN_CASE("simplex2/zoomed", twn::simplex2(twn::zoom2(in.world2(), in.with.frequency), in.with.seed), Worlds<2>, twn::Zoomed{twn::Simplex{in.with.seed}, in.with.frequency})
