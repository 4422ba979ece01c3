// Pan and zoom by mouse, touch and keyboard.
"use strict";

class Camera {
  x = 0;
  y = 0;
  span = 1; // units along the shorter side

  #element;
  #onMove;
  #pointers = new Map();

  constructor(element, onMove) {
    this.#element = element;
    this.#onMove = onMove;
    element.addEventListener("pointerdown", (event) => {
      if (event.button === 0) {
        element.setPointerCapture(event.pointerId);
        this.#pointers.set(event.pointerId, this.#fromCentre(event));
      }
    });
    element.addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of ["pointerup", "pointercancel"]) {
      element.addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      this.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), this.#fromCentre(event));
    }, { passive: false });
    element.addEventListener("dblclick", (event) => this.zoom(2, this.#fromCentre(event)));
    element.addEventListener("keydown", (event) => this.#press(event));
  }

  reset(span) {
    Object.assign(this, { x: 0, y: 0, span });
    this.#onMove();
  }

  /** Magnifies, and moves what was at `from` to `to`. Both are from the centre, in shorter sides. */
  zoom(factor, from = [0, 0], to = from) {
    const span = Math.min(Math.max(this.span / factor, 1 / 64), 4096);
    this.x += from[0] * this.span - to[0] * span;
    this.y += from[1] * this.span - to[1] * span;
    this.span = span;
    this.#onMove();
  }

  #fromCentre({ clientX, clientY }) {
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    const side = Math.min(width, height);
    return [(clientX - left - width / 2) / side, (top + height / 2 - clientY) / side];
  }

  // The middle of the first two pointers, and how far apart they are.
  #grip() {
    const [a, b = a] = this.#pointers.values();
    return { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], gap: Math.hypot(a[0] - b[0], a[1] - b[1]) };
  }

  #drag(event) {
    if (this.#pointers.has(event.pointerId)) {
      const before = this.#grip();
      this.#pointers.set(event.pointerId, this.#fromCentre(event));
      const after = this.#grip();
      this.zoom(before.gap && after.gap ? after.gap / before.gap : 1, before.middle, after.middle);
    }
  }

  #press(event) {
    const way = { ArrowLeft: [0.1, 0], ArrowRight: [-0.1, 0], ArrowUp: [0, -0.1], ArrowDown: [0, 0.1] }[event.key];
    const factor = { "+": 1.25, "=": 1.25, "-": 0.8 }[event.key];
    if ((way || factor) && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      this.zoom(factor ?? 1, [0, 0], way);
    }
  }
}
