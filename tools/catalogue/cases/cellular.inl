// Cellular noise.
// clang-format off
#define TWN_SHAPED twn::Cellular{in.with.seed, in.with.shape.jitter, in.with.shape.metric}
#define TWN_CELLULAR(N) \
    TWN_CASE("cellular" #N, twn::cellular##N(in.p##N(), in.with.seed, in.with.shape), Floats<N>, twn::Cells{TWN_SHAPED}) \
    TWN_CASE("cellularDistance" #N, twn::cellularDistance##N(in.p##N(), in.with.seed), Floats<N>, twn::Cellular{in.with.seed}) \
    TWN_CASE("cellularEdge" #N, twn::cellularEdge##N(in.p##N(), in.with.seed, in.with.shape), Floats<N>, twn::CellEdges{TWN_SHAPED}) \
    TWN_CASE("cellularFractal" #N, twn::cellularFractal##N(twn::tile##N(in.world##N(), in.period##N()), in.with.seed, in.with.octaves, in.with.shape), \
             Worlds<N>, twn::Tiled{twn::Fractal{TWN_SHAPED, in.with.octaves}, in.period##N()})
TWN_CELLULAR(2) TWN_CELLULAR(3) TWN_CELLULAR(4)
