// twinoise for glsl450, MIT-0: twn_hash2
// Seeded hashes of cells and positions, and their conversions. None of them rounds, so they are
// exact on every conformant device. The multipliers are from Chris Wellons' hash-prospector.

#ifndef TWN_HAS_stir
#define TWN_HAS_stir
// Multiplies, then folds the well-mixed high bits down.
uint twn_stir(uint h, uint multiplier, int shift) {
    uint product = h * multiplier;
    return product ^ (product >> shift);
}
#endif

#ifndef TWN_HAS_absorb
#define TWN_HAS_absorb
// Takes one coordinate into the state. The second word keeps any two rows from being copies.
uvec2 twn_absorb(uvec2 state, int coordinate, int axis) {
    uint multiplier = (axis & 1) == 0 ? 0xed5ad4bbu : 0xac4c1b51u;
    return uvec2(twn_stir(state.x + uint(coordinate), multiplier, 15), state.y + state.x);
}
// One output of a state.
uint twn_squeeze(uvec2 state, int channel) {
    uint h = (state.x + uint(channel) * 0x9e3779b9u) ^ state.y;
    return twn_stir(twn_stir(twn_stir(h, 0x31848babu, 16), 0x21f0aaadu, 15), 0xd35a2d97u, 15);
}
#endif

#ifndef TWN_HAS_hashState2
#define TWN_HAS_hashState2
// The state after the seed and every coordinate.
uvec2 twn_hashState2(ivec2 cell, uint seed) {
    uvec2 state = uvec2(twn_stir(seed + 0x9e3779b9u, 0x31848babu, 16), 0u);
    for (int i = 0; i < 2; ++i) {
        state = twn_absorb(state, cell[i], i);
    }
    return state;
}
#endif

#ifndef TWN_HAS_hash2
#define TWN_HAS_hash2
// 32 random bits for a cell. Any part of them can be used alone.
uint twn_hash2(ivec2 cell, uint seed) { return twn_squeeze(twn_hashState2(cell, seed), 0); }
#endif
