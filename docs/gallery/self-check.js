// Runs every case of the catalogue on this device, and compares with the golden checksums.
"use strict";

/** catalogue::checksum. */
function checksum(words) {
  let sum = 0;
  for (const word of words) {
    sum = Math.imul(sum ^ word, 0x9e3779b1) + 1;
    sum ^= sum >>> 15;
  }
  return sum >>> 0;
}

/** Runs cases as tools/gpu/programs.hpp describes, in a context of its own. */
class CaseRunner {
  #gl = document.createElement("canvas").getContext("webgl2");

  constructor() {
    const gl = this.#gl;
    if (!gl) {
      throw new Error(noWebGL2);
    }
    const { inputs, textureWidth: width } = twinoiseData;
    const text = atob(inputs);
    const height = Math.ceil(text.length / 4 / width);
    const bytes = new Uint8Array(4 * width * height);
    bytes.set(Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R32UI, width, height, 0, gl.RED_INTEGER, gl.UNSIGNED_INT, new Uint32Array(bytes.buffer));

    const target = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, target);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);
  }

  get deviceName() {
    const info = this.#gl.getExtension("WEBGL_debug_renderer_info");
    return this.#gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? this.#gl.RENDERER);
  }

  /** The checksum of a case's results. The mediump defaults are the hardest place to paste into. */
  async run({ functions, main, words }) {
    const gl = this.#gl;
    const { sampleCount, textureWidth: width } = twinoiseData;
    const stride = 4 * Math.ceil(words / 4);
    const pixels = new Uint32Array(sampleCount * stride);
    const height = pixels.length / 4 / width;
    const program = await buildProgram(gl, fragmentShader("mediump", functions, main));
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32UI, width, height);
    gl.useProgram(program);
    await drawEveryPixel(gl, width, height);
    gl.readPixels(0, 0, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, pixels);
    gl.deleteProgram(program);
    return checksum(pixels.filter((_, index) => index % stride < words));
  }

  get isLost() {
    return this.#gl.isContextLost();
  }

  close() {
    this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
  }
}

/** Runs one case into a table row, whose class is "same" or "failed". */
async function checkCase(runner, entry) {
  const hex = (word) => word.toString(16).padStart(8, "0");
  const row = (className, found, result) => element("tr", { className },
    ...[entry.name, hex(entry.checksum), found, result].map((text) => element("td", {}, text)));
  try {
    const sum = await runner.run(entry);
    return sum === entry.checksum ? row("same", hex(sum), "same") : row("failed", hex(sum), "differs");
  } catch (error) {
    if (runner.isLost) {
      throw new Error(`${error.message} The check stopped at ${entry.name}.`);
    }
    return row("failed", "", error.message);
  }
}

/** Opens the dialog and checks until done or until it is closed. Failures are listed first. */
async function checkDevice() {
  const { cases, sampleCount } = twinoiseData;
  const [dialog, progress, rows] = ["check", "check-progress", "check-rows"].map(byId);
  let closed = false;
  const say = (className, textContent) => closed || Object.assign(byId("check-verdict"), { className, textContent });
  dialog.addEventListener("close", () => (closed = true), { once: true });
  rows.replaceChildren();
  Object.assign(progress, { max: cases.length, value: 0 });
  dialog.showModal();

  let runner;
  try {
    runner = new CaseRunner();
    byId("check-device").textContent =
      `Each function runs on ${sampleCount} inputs, edge cases included, and must give what C++ gives. Device: ${runner.deviceName}`;
    let failures = 0;
    for (const entry of cases) {
      say("", `Checking ${progress.value + 1} of ${cases.length}: ${entry.name}`);
      const row = await checkCase(runner, entry);
      if (closed) {
        return;
      }
      rows.insertBefore(row, rows.children[failures] ?? null);
      failures += row.className === "failed" ? 1 : 0;
      progress.value += 1;
    }
    if (failures === 0) {
      say("same", `Yes. All ${cases.length} checks gave the golden checksums.`);
    } else {
      say("failed", `No. ${failures} of ${cases.length} checks failed.`);
    }
  } catch (error) {
    say("failed", error.message);
  } finally {
    runner?.close();
  }
}
