// The vocabulary of the kernels, over one lane or many. The including namespace has defined Float,
// Int, Uint, Mask, hide() and keep(). tools/generator/primitives.glsl is the same for shaders.
//
// Lane types start with a capital. Lower-case types hold one value that all lanes share.

template <class T, int N>
struct Array {
    T items[static_cast<unsigned>(N)];
    TWN_KERNEL T& operator[](int i) { return items[i]; }
    TWN_KERNEL const T& operator[](int i) const { return items[i]; }
};

template <int N>
using Vec = Array<Float, N>;
template <int N>
using IVec = Array<Int, N>;
template <int N>
using UVec = Array<Uint, N>;
template <int N>
using vec = Array<float, N>;
template <int N>
using ivec = Array<int, N>;

template <class Filled, class T>
TWN_KERNEL Filled filled(T value) {
    Filled all;
    TWN_UNROLLED(i, static_cast<int>(sizeof(Filled) / sizeof(T))) {
        all[i] = value;
    }
    return all;
}

// Each of these rounds once, whatever the compiler's flags.
template <class A, class B>
TWN_KERNEL auto plus(A a, B b) {
    return keep(a + b);
}
template <class A, class B>
TWN_KERNEL auto minus(A a, B b) {
    return keep(a - b);
}
template <class A, class B>
TWN_KERNEL auto times(A a, B b) {
    return keep(a * b);
}

// a * b + c, for a product that is exact: a fused multiply-add then gives the same bits. A shader
// compiler may reorder a chain of them, so one whose c is another's result must not round at all.
template <class A, class B, class C>
TWN_KERNEL auto fused(A a, B b, C c) {
    return keep(a * b + c);
}

template <class T>
TWN_KERNEL T minimum(T a, T b) {
    return a < b ? a : b;
}
template <class T>
TWN_KERNEL T maximum(T a, T b) {
    return a > b ? a : b;
}

// The larger of x and 0. If GCC saw the 0, it would branch or blend.
TWN_KERNEL Float positivePart(Float x) { return maximum(x, hide(Float{})); }

TWN_KERNEL Uint floatBitsToUint(Float x) { return __builtin_bit_cast(Uint, x); }
TWN_KERNEL Int floatBitsToInt(Float x) { return __builtin_bit_cast(Int, x); }
TWN_KERNEL Float uintBitsToFloat(Uint bits) { return __builtin_bit_cast(Float, bits); }
TWN_KERNEL Float intBitsToFloat(Int bits) { return __builtin_bit_cast(Float, bits); }
