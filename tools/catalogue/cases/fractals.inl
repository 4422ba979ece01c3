// Fractals: plain on float positions, and with gradients on tiled large-world positions.
// clang-format off
#define TWN_FRACTALS(noise, Noise, N) \
    TWN_CASE(#noise "Fractal" #N, twn::noise##Fractal##N(in.p##N(), in.with.seed, in.with.octaves), \
             Floats<N>, twn::Fractal{twn::Noise{in.with.seed}, in.with.octaves}) \
    TWN_CASE(#noise "FractalGrad" #N, twn::noise##FractalGrad##N(twn::tile##N(in.world##N(), in.period##N()), in.with.seed, in.with.octaves), \
             Worlds<N>, twn::Tiled{twn::Gradient{twn::Fractal{twn::Noise{in.with.seed}, in.with.octaves}}, in.period##N()})
TWN_FRACTALS(value, Value, 1) TWN_FRACTALS(value, Value, 2) TWN_FRACTALS(value, Value, 3) TWN_FRACTALS(value, Value, 4)
TWN_FRACTALS(perlin, Perlin, 1) TWN_FRACTALS(perlin, Perlin, 2) TWN_FRACTALS(perlin, Perlin, 3) TWN_FRACTALS(perlin, Perlin, 4)
TWN_FRACTALS(simplex, Simplex, 2) TWN_FRACTALS(simplex, Simplex, 3) TWN_FRACTALS(simplex, Simplex, 4)

#define TWN_FOLD(fold) \
    TWN_CASE(#fold, twn::valueFractal2(in.p2(), in.with.seed, twn::fold(3)), Floats<2>, twn::Fractal{twn::Value{in.with.seed}, twn::fold(3)})
TWN_FOLD(fbm) TWN_FOLD(ridged) TWN_FOLD(billow)
