// The pictures. A view has
//   about     what it shows, where its function's own summary does not say
//   choices   the options of each setting that changes its code
//   initial   the settings that it opens with, where they are not the usual ones
//   span      how many units the picture's shorter side covers at first
//   tiles     whether it takes a period
//   pattern   from the settings, the GLSL function that is both drawn and copied
//   paint     from the settings, GLSL statements that return a colour, given `p` and `cell`
"use strict";

/** The GLSL type of n floats or ints. */
function vectorType(n, scalar = "float") {
  return n === 1 ? scalar : `${scalar === "int" ? "i" : ""}vec${n}`;
}

const views = (() => {
  const define = (type, parameters, call, setup = []) =>
    [`${type} pattern(${parameters}) {`, ...setup, `return ${call};`].join("\n    ") + "\n}\n";
  const atPoint = (s, type, call, setup) => define(type, `${vectorType(s.dimensions)} p`, call, setup);
  const atCell = (s, type, call) => define(type, `${vectorType(s.dimensions, "int")} cell`, call);

  const point = ({ dimensions: n, period }) => {
    const periods = n === 1 ? "$period" : `ivec${n}(${Array(n).fill("$period").join(", ")})`;
    return period > 0 ? `twn_tile${n}(p, ${periods})` : "p";
  };
  const noise = (s, name, ...rest) => `twn_${name}${s.dimensions}(${[point(s), "$seed", ...rest].join(", ")})`;
  const octaves = (fold) => `twn_${fold}($octaves, $lacunarity, $gain)`;
  const shape = (s) => `twn_CellShape($jitter, twn_${s.metric})`;
  const chaos = (...fields) => [
    "twn_Chaos chaos = twn_defaultChaos();",
    ...["seed", "layers", "shift", "spacing", "rotation", "waves", "density", "size", "sizeVariation", "jitter", ...fields]
      .map((field) => `chaos.${field} = $${field};`),
  ];
  const camera = (s) => (s.dimensions === 2 ? "vec2($camera, 0.0)" : "vec3($camera, 0.0, 0.0)");

  const from1D = [1, 2, 3, 4];
  const from2D = [2, 3, 4];
  const fold = ["fbm", "ridged", "billow"];
  const metric = ["euclidean", "manhattan", "chebyshev"];
  const scattered = { density: 0.4, size: 0.6, sizeVariation: 0.7 };

  const showLevel = (s) => `return ${s.dimensions === 1 ? "graph" : "signedRamp"}(pattern(p));`;
  const showSlope = (s) => `twn_Slope${s.dimensions} slope = pattern(p);
    return ${s.dimensions === 1 ? "graph(slope.value, slope.gradient)" : "relief(slope.value, slope.gradient.xy)"};`;
  const showLight = () => "return glow(pattern(p));";
  const showPair = () => "return vec3(pattern(p), 0.5);";

  // Value, Perlin and simplex noise all come in the same four forms.
  const smooth = (id, title, basis, initial, span = 4) => ({
    id, title, span, initial: { dimensions: 3, ...initial }, tiles: true,
    choices: {
      dimensions: basis === "simplex" ? from2D : from1D,
      fractal: ["none", ...fold],
      result: ["value", "gradient"],
    },
    pattern(s) {
      const [type, grad] = s.result === "gradient" ? [`twn_Slope${s.dimensions}`, "Grad"] : ["float", ""];
      return atPoint(s, type, s.fractal === "none"
        ? noise(s, basis + grad)
        : noise(s, `${basis}Fractal${grad}`, octaves(s.fractal)));
    },
    paint: (s) => (s.result === "gradient" ? showSlope(s) : showLevel(s)),
  });

  const cellular = (view) => ({ span: 7, tiles: true, ...view, choices: { dimensions: from2D, metric, ...view.choices } });

  const groups = {
    Noise: [
      smooth("value", "Value", "value", {}, 8),
      smooth("perlin", "Perlin", "perlin", {}, 6),
      smooth("simplex", "Simplex", "simplex", {}, 4),
    ],
    Fractals: [
      smooth("clouds", "Clouds", "value", { fractal: "fbm", octaves: 7 }),
      smooth("ridges", "Ridges", "simplex", { fractal: "ridged" }, 2.5),
      smooth("terrain", "Terrain", "perlin", { dimensions: 2, fractal: "fbm", result: "gradient", octaves: 7, gain: 0.42 }, 3),
    ],
    Cellular: [
      cellular({
        id: "cells", title: "Cells", choices: { show: ["id", "f1", "f2", "f2 − f1"] },
        pattern: (s) => atPoint(s, `twn_Cell${s.dimensions}`, noise(s, "cellular", shape(s))),
        paint: (s) => `twn_Cell${s.dimensions} found = pattern(p); return ${{
          id: "mosaic(found.id, found.f1, found.f2)",
          f1: "ramp(found.f1)",
          f2: "ramp(0.7 * found.f2)",
          "f2 − f1": "ramp(found.f2 - found.f1)",
        }[s.show]};`,
      }),
      cellular({
        id: "distance", title: "Distance",
        pattern: (s) => atPoint(s, "float", noise(s, "cellularDistance", shape(s))),
        paint: () => "return ramp(1.0 - pattern(p));",
      }),
      cellular({
        id: "edges", title: "Edges",
        pattern: (s) => atPoint(s, "float", noise(s, "cellularEdge", shape(s))),
        paint: () => "return ramp(exp(-7.0 * pattern(p)));",
      }),
      cellular({
        id: "foam", title: "Fractal cells", span: 3, choices: { fractal: fold }, initial: { octaves: 4 },
        pattern: (s) => atPoint(s, "float", noise(s, "cellularFractal", octaves(s.fractal), shape(s))),
        paint: (s) => `return ${s.fractal === "fbm" ? "ramp(1.25 * pattern(p))" : "signedRamp(pattern(p))"};`,
      }),
    ],
    Fields: [
      {
        id: "warp", title: "Warp", span: 5, tiles: true,
        about: "Perlin noise at a position that simplex noise has moved, by up to the amplitude along each axis.",
        initial: { fractal: "fbm", octaves: 6, gain: 0.45, amplitude: 2.4, frequency: 0.35 },
        choices: { dimensions: from2D, fractal: ["none", ...fold] },
        pattern(s) {
          const warped = s.fractal === "none"
            ? noise(s, "warp", "$amplitude", "$frequency")
            : noise(s, "warpFractal", "$amplitude", "$frequency", octaves(s.fractal));
          return atPoint(s, "float", `twn_perlin${s.dimensions}(${warped}, 0u)`);
        },
        paint: showLevel,
      },
      {
        id: "curl", title: "Curl", span: 3, tiles: true, choices: { dimensions: [2, 3] },
        pattern: (s) => atPoint(s, vectorType(s.dimensions), noise(s, "curl")),
        // Smears random specks along the flow.
        paint: () => `vec2 flow; float specks = 0.0;
          for (int i = 0; i < 16; ++i) {
            flow = pattern(p).xy;
            specks += twn_unit(twn_hash2(ivec2(floor(p.xy * 110.0)), 0u));
            p.xy += 0.007 * flow / max(length(flow), 1e-6);
          }
          return ramp(0.2 + 0.14 * length(flow) + (specks / 16.0 - 0.5) * 1.1);`,
      },
    ],
    Chaos: [
      {
        id: "chaos", title: "Efficient Chaos", span: 12, choices: { dimensions: [2, 3] },
        initial: { seed: 0, rotation: 1.3463968, jitter: 0 },
        pattern: (s) => atPoint(s, "float", `twn_chaos${s.dimensions}(p, chaos)`, chaos()),
        paint: showLight,
      },
      {
        id: "even-chaos", title: "Even chaos", span: 24, choices: { dimensions: [2, 3] },
        about: "Efficient Chaos with the recommended layers. Zoom out and look for a pattern.",
        pattern: (s) => atPoint(s, "float", `twn_chaos${s.dimensions}(p, twn_evenChaos($seed))`),
        paint: showLight,
      },
      {
        id: "parallax", title: "Parallax", span: 20, choices: { dimensions: [2, 3] }, initial: { ...scattered, layers: 8 },
        pattern: (s) => atPoint(s, "float", `twn_chaosParallax${s.dimensions}(p, ${camera(s)}, chaos)`, chaos("depth")),
        paint: showLight,
      },
      {
        id: "shapes", title: "Shapes", span: 12, choices: { dimensions: [2, 3] },
        initial: { ...scattered, size: 0.8, sizeVariation: 0.5, density: 0.6 },
        pattern(s) {
          const n = s.dimensions;
          return define(`twn_ChaosCell${n}`, `vec${n} p, int layer`, `twn_chaosCell${n}(seen, chaos, layer)`,
            [...chaos("spin", "depth"), `vec${n} seen = twn_parallax${n}(p, ${camera(s)}, chaos, layer);`]);
        },
        paint: (s) => `vec3 colour = ramp(0.0);
          for (int layer = 0; layer < $layers; ++layer) {
            twn_ChaosCell${s.dimensions} found = pattern(p, layer);
            float cover = float(found.occupied) * leaf(found.local, found.radius);
            colour = mix(colour, tint(found.id) * float(layer + 2) / float($layers + 1), cover);
          }
          return colour;`,
      },
    ],
    Hashes: [
      {
        id: "hash", title: "Cell hash", span: 32, choices: { dimensions: from1D, words: [1, 2, 3, 4] },
        initial: { dimensions: 2, words: 3 },
        pattern: (s) => atCell(s, vectorType(s.words), s.words === 1
          ? `twn_unit(twn_hash${s.dimensions}(cell, $seed))`
          : `twn_unit${s.words}(twn_hash${s.dimensions}x${s.words}(cell, $seed))`),
        paint: (s) => `return vec3(pattern(cell)${s.words === 2 ? ", 0.5" : ""});`,
      },
      {
        id: "float-hash", title: "Float hash", span: 4, choices: { dimensions: from1D }, initial: { dimensions: 2 },
        pattern: (s) => atPoint(s, "float", `twn_signedUnit(twn_hashFloat${s.dimensions}(p, $seed))`),
        paint: () => "return vec3(0.5 + 0.5 * pattern(p));",
      },
      {
        id: "range", title: "Range", span: 24,
        pattern: (s) => atCell(s, "int", "twn_range(twn_hash2(cell, $seed), $first, $last)"),
        paint: () => "return ramp(float(pattern(cell) - min($first, $last)) / float(max(abs($last - $first), 1)));",
      },
      {
        id: "grain", title: "Grain", span: 300,
        pattern: (s) => atCell(s, "float", "twn_grain(cell, $frame, $seed)"),
        paint: () => "return vec3(pattern(cell));",
      },
    ],
    Ports: [
      {
        id: "mix32", title: "mix32", span: 48,
        about: "A permutation of the 32-bit words. Each column is an input, and each row a bit of its result.",
        pattern: (s) => atCell(s, "uint", "twn_mix32(uint(cell.x))"),
        paint: () => "return ramp(((pattern(cell) >> ((cell.y + 16) & 31)) & 1u) == 1u ? 0.85 : 0.1);",
      },
      {
        id: "hash-cell", title: "hashCell", span: 48, choices: { dimensions: [2, 3] },
        pattern: (s) => atCell(s, "float", `twn_hashCell${s.dimensions === 3 ? "3" : ""}(cell)`),
        paint: () => "return ramp(pattern(cell));",
      },
      {
        id: "sine-hash", title: "sineHash", span: 96,
        pattern: (s) => atPoint(s, "float", "twn_sineHash(p)"),
        paint: () => "return vec3(pattern(floor(p)));",
      },
      {
        id: "maj2random", title: "maj2random", span: 1,
        pattern: (s) => atPoint(s, "vec2", "twn_maj2random(p)"),
        paint: showPair,
      },
      {
        id: "maj-random", title: "majRandom", span: 1,
        pattern: (s) => atPoint(s, "vec2", "twn_majRandom(p, $rounds)"),
        paint: showPair,
      },
    ],
  };

  return Object.entries(groups).flatMap(([group, members]) => members.map((view) => ({
    group, choices: {}, ...view, initial: { dimensions: 2, ...view.initial },
  })));
})();
