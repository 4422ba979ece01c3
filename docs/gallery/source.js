// Source text: the library's snippets, and a GLSL function rewritten for the other languages.
"use strict";

/** What twn::snippet(names, dialect) returns. */
function snippet(names, dialect) {
  const { dialects, sections, topics, functions } = twinoiseData;
  const entries = names.map((name) => functions[name]);
  const credits = new Set(entries.map((entry) => topics[entry.topic]));
  const used = new Set(entries.flatMap((entry) => entry.sections));
  const texts = sections
    .filter((_, index) => used.has(index))
    .map((versions) => "\n" + (versions[dialects.indexOf(dialect)] || versions[0]));
  const title = `// twinoise for ${dialect}, MIT-0: ${names.map((name) => "twn_" + name).join(" ")}\n`;
  return [title, ...credits, ...texts].join("");
}

/** The library's functions that some GLSL calls, in order of appearance. */
function functionsIn(glsl) {
  return [...new Set(Array.from(glsl.matchAll(/\btwn_([a-z]\w*)\(/g), (match) => match[1]))];
}

/** A whole fragment shader. */
function fragmentShader(precision, names, main) {
  return `#version 300 es
precision ${precision} float;
precision ${precision} int;
${snippet(names, "es300")}
${main}`;
}

const rewrites = {
  cpp: [
    [/\btwn_default(\w+)\(\)/g, "twn_$1{}"],
    [/\b(twn_[A-Z]\w*)\(([^()]*)\)/g, "$1{$2}"],
    [/\btwn_|\b(?=uint\b)/g, "twn::"],
    [/\b[iu]?vec\d\b/g, "glm::$&"],
    [/\b\d+\.\d+\b/g, "$&f"],
  ],
  es300: [[/\b(float|u?int|[iu]?vec\d) /g, "highp $&"]],
  hlsl: [
    [/\btwn_([A-Z]\w*\()/g, "twn_make$1"],
    [/\bvec(?=\d)/g, "float"],
    [/\bivec(?=\d)/g, "int"],
    [/\buvec(?=\d)/g, "uint"],
  ],
};

/** A view's GLSL function in "cpp" or in a shader dialect. */
function inLanguage(glsl, language) {
  return (rewrites[language] ?? []).reduce((text, [from, to]) => text.replace(from, to), glsl);
}
