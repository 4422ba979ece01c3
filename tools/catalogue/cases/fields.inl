// Warp, curl and Efficient Chaos.
// clang-format off
#define TWN_WARPS(N) \
    TWN_CASE("warp" #N, twn::value##N(twn::warp##N(in.p##N(), in.with.seed, in.with.amplitude, in.with.frequency), 1u), \
             Floats<N>, twn::Warped{twn::Value{1}, twn::Warp{in.with.seed, in.with.amplitude, in.with.frequency}}) \
    TWN_CASE("warpFractal" #N, twn::value##N(twn::warpFractal##N(in.p##N(), in.with.seed, in.with.amplitude, in.with.frequency, in.with.octaves), 1u), \
             Floats<N>, twn::Warped{twn::Value{1}, twn::Warp{in.with.seed, in.with.amplitude, in.with.frequency, in.with.octaves}})
TWN_WARPS(2) TWN_WARPS(3) TWN_WARPS(4)
TWN_CALL("warp2/tiled", twn::warp2(twn::tile2(in.world2(), in.period2()), in.with.seed, in.with.amplitude, in.with.frequency))

#define TWN_FIELDS(N) \
    TWN_CASE("curl" #N, twn::curl##N(in.p##N(), in.with.seed), Floats<N>, twn::Curl{in.with.seed}) \
    TWN_CASE("chaos" #N, twn::chaos##N(in.p##N()), Floats<N>, twn::Chaos{}) \
    TWN_CASE("chaos" #N "/settings", twn::chaos##N(in.p##N(), in.with.chaos), Floats<N>, in.with.chaos) \
    TWN_CASE("chaosParallax" #N, twn::chaosParallax##N(in.p##N(), in.camera##N(), in.with.chaos), \
             Floats<N>, twn::ChaosParallax{in.with.chaos, in.camera##N()}) \
    TWN_CASE("chaosCell" #N, twn::chaosCell##N(in.p##N(), in.with.chaos, in.with.layer), \
             Floats<N>, twn::ChaosLayer{in.with.chaos, in.with.layer}) \
    TWN_CALL("parallax" #N, twn::parallax##N(in.p##N(), in.camera##N(), in.with.chaos, in.with.layer))
TWN_FIELDS(2) TWN_FIELDS(3)
TWN_CASE("evenChaos", twn::chaos2(in.p2(), twn::evenChaos(in.with.seed)), Floats<2>, twn::evenChaos(in.with.seed))
