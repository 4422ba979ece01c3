// Draws a scene, one frame at a time. While the scene changes, a slow GPU gets fewer pixels.
"use strict";

class Viewer {
  #canvas;
  #gl;
  #report;
  #programs = new Map(); // by source
  #scene;
  #changed = false;
  #busy = false;
  #detail = 0.5; // share of the full resolution that keeps motion smooth

  /** `report` gets a message to show over the picture, or "". */
  constructor(canvas, report) {
    this.#canvas = canvas;
    this.#report = report;
    this.#gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false, preserveDrawingBuffer: true });
    canvas.addEventListener("webglcontextlost", (event) => event.preventDefault()); // asks for it back
    canvas.addEventListener("webglcontextrestored", () => {
      this.#programs.clear();
      this.show(this.#scene);
    });
    new ResizeObserver(() => this.#scene && this.show(this.#scene)).observe(canvas);
  }

  /** A scene is {shader, settings, camera, grey}. */
  async show(scene) {
    this.#scene = scene;
    this.#changed = true;
    if (this.#busy) {
      return;
    }
    this.#setBusy(true);
    while (this.#changed) {
      this.#changed = false;
      await this.#render(this.#scene).catch((error) => this.#report(error.message));
    }
    this.#setBusy(false);
  }

  #setBusy(busy) {
    this.#busy = busy;
    this.#canvas.setAttribute("aria-busy", busy);
  }

  async #render(scene) {
    if (!this.#gl) {
      throw new Error(noWebGL2);
    }
    const { source } = scene.shader;
    const isNew = !this.#programs.has(source);
    const notice = isNew && setTimeout(() => this.#report("Compiling…"), 250);
    let milliseconds;
    const detail = this.#detail;
    try {
      if (isNew) {
        this.#programs.set(source, await buildProgram(this.#gl, source));
      }
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      await this.#draw(scene, detail);
      milliseconds = performance.now() - start;
    } finally {
      clearTimeout(notice);
    }
    this.#report("");
    if (!isNew) {
      this.#detail = Math.min(Math.max(detail * Math.sqrt(35 / milliseconds), 0.2), 1);
    }
    if (detail < 1 && (await this.#staysStill())) {
      await this.#draw(scene, 1);
    }
  }

  async #staysStill() {
    for (let waits = 0; waits < 15 && !this.#changed; ++waits) {
      await sleep(10);
    }
    return !this.#changed;
  }

  #draw({ shader, settings, camera, grey }, detail) {
    const gl = this.#gl;
    const canvas = this.#canvas;
    const density = detail * Math.min(devicePixelRatio, 2);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.ceil(side * density) || 1);
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    const program = this.#programs.get(shader.source);
    const at = (name) => gl.getUniformLocation(program, name);
    gl.useProgram(program);
    gl.uniform2f(at("centre"), camera.x, camera.y);
    gl.uniform2f(at("resolution"), width, height);
    gl.uniform1f(at("pixel"), camera.span / Math.min(width, height));
    gl.uniform1i(at("grey"), grey);
    for (const name of shader.uniforms) {
      const setter = { float: gl.uniform1f, int: gl.uniform1i, uint: gl.uniform1ui }[sliders[name].type];
      setter.call(gl, at("u_" + name), settings[name]);
    }
    return drawEveryPixel(gl, width, height);
  }
}
