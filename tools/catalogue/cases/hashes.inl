// Ports, hashes and exact maths.
// clang-format off
TWN_CASE("mix32", twn::mix32(in.bits1()), Uints, twn::Mix32{})
TWN_CASE("hashCell", twn::hashCell(in.c2()), Ints<2>, twn::HashCell{})
TWN_CASE("hashCell3", twn::hashCell3(in.c3()), Ints<3>, twn::HashCell{})
TWN_CASE("sineHash", twn::sineHash(in.p2()), Floats<2>, twn::SineHash{})
TWN_CASE("maj2random", twn::maj2random(in.p2()), Floats<2>, twn::MajRandom{})
TWN_CASE("majRandom", twn::majRandom(in.p2(), in.with.rounds), Floats<2>, twn::MajRandom{in.with.rounds})

#define TWN_WORDS(N, M) \
    TWN_CASE("hash" #N "x" #M, twn::hash##N##x##M(in.c##N(), in.with.seed), Ints<N>, twn::HashWords<M>{in.with.seed})
#define TWN_HASHES(N) \
    TWN_CASE("hash" #N, twn::hash##N(in.c##N(), in.with.seed), Ints<N>, twn::Hash{in.with.seed}) \
    TWN_WORDS(N, 2) TWN_WORDS(N, 3) TWN_WORDS(N, 4) \
    TWN_CASE("hashFloat" #N, twn::hashFloat##N(in.p##N(), in.with.seed), Floats<N>, twn::HashFloat{in.with.seed})
TWN_HASHES(1) TWN_HASHES(2) TWN_HASHES(3) TWN_HASHES(4)

#define TWN_UNITS(N) \
    TWN_CASE("unit" #N, twn::unit##N(twn::hash2x##N(in.c2(), in.with.seed)), Ints<2>, twn::Unit{twn::HashWords<N>{in.with.seed}})
TWN_CASE("unit", twn::unit(in.bits1()), Uints, twn::Unit{twn::Bits{}})
TWN_UNITS(2) TWN_UNITS(3) TWN_UNITS(4)
TWN_CASE("signedUnit", twn::signedUnit(in.bits1()), Uints, twn::SignedUnit{twn::Bits{}})
TWN_CASE("range", twn::range(in.bits1(), in.with.first, in.with.last), Uints, twn::Range{twn::Bits{}, in.with.first, in.with.last})
TWN_CASE("grain", twn::grain(in.c2(), in.with.last, in.with.seed), Ints<2>, twn::Grain{in.with.last, in.with.seed})

TWN_CASE("add", twn::add(in.p[0], in.p[1]), Floats<2>, twn::Add{})
TWN_CASE("sub", twn::sub(in.p[0], in.p[1]), Floats<2>, twn::Sub{})
TWN_CASE("mul", twn::mul(in.p[0], in.p[1]), Floats<2>, twn::Mul{})
TWN_CASE("lerp", twn::lerp(in.p[0], in.p[1], in.p[2]), Floats<3>, twn::Lerp{})
TWN_CASE("sqrt", twn::sqrt(in.p1()), Floats<1>, twn::Sqrt{})
TWN_CASE("reciprocal", twn::reciprocal(in.p1()), Floats<1>, twn::Reciprocal{})
TWN_CASE("sin", twn::sin(in.p1()), Floats<1>, twn::Sin{})
TWN_CASE("cos", twn::cos(in.p1()), Floats<1>, twn::Cos{})
