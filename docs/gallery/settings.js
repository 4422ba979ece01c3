// The sliders. A view's code names one as $name: a uniform on screen, a literal once copied.
"use strict";

const sliders = (() => {
  const float = (label, min, max, value, step = 0.01) => ({ type: "float", label, min, max, value, step });
  const int = (label, min, max, value) => ({ ...float(label, min, max, value, 1), type: "int" });
  // `speed` is how far Animate moves a slider in a second.
  return {
    seed: { ...int("Seed", 0, 999, 1), type: "uint" },
    z: { ...float("Slice z", -8, 8, 0.3, 0.002), speed: 0.25 },
    w: float("Slice w", -8, 8, 0.6),
    frame: { ...int("Frame", 0, 999, 0), speed: 24 },
    camera: { ...float("Camera x", -50, 50, 0, 0.02), speed: 3 },
    octaves: int("Octaves", 1, 10, 5),
    lacunarity: float("Lacunarity", 1, 4, 2),
    gain: float("Gain", 0, 1, 0.5),
    amplitude: float("Amplitude", 0, 3, 0.6),
    frequency: float("Frequency", 0, 4, 0.7),
    layers: int("Layers", 1, 16, 5),
    shift: float("Shift", 0, 8, 2.618, 0.001),
    spacing: float("Spacing", 0, 4, 0.6),
    rotation: float("Rotation", 0, 3.14, 0.6),
    waves: float("Waves", 0, 0.5, 0),
    density: float("Density", 0, 1, 1),
    size: float("Size", 0.01, 1, 1),
    sizeVariation: float("Size spread", 0, 0.99, 0),
    jitter: float("Jitter", 0, 1, 1),
    spin: float("Spin", 0, 1, 1),
    depth: float("Depth", 0, 10, 2),
    rounds: int("Rounds", 1, 8, 4),
    first: int("First", -20, 20, 1),
    last: int("Last", -20, 20, 6),
    period: { ...int("Tile every", 0, 16, 0), zero: "off" },
  };
})();

/** The names of the sliders that some code uses. */
function slidersIn(code) {
  const used = new Set(code.match(/\$\w+/g));
  return Object.keys(sliders).filter((name) => used.has("$" + name));
}

/** The code with each slider's value written in. */
function withLiterals(code, settings) {
  return code.replace(/\$(\w+)/g, (_, name) => {
    const value = settings[name];
    const suffix = { uint: "u", int: "", float: Number.isInteger(value) ? ".0" : "" };
    return value + suffix[sliders[name].type];
  });
}

/** The settings that a view opens with: its own, else each choice's first and each slider's usual. */
function initialSettings(view) {
  return {
    ...Object.fromEntries(Object.entries(sliders).map(([name, slider]) => [name, slider.value])),
    ...Object.fromEntries(Object.entries(view.choices).map(([name, options]) => [name, options[0]])),
    ...view.initial,
  };
}
