// Ties the page together. The address's #fragment names the view.
"use strict";

const dialectLabels = { glsl450: "GLSL 450", glsl330: "GLSL 330", es300: "WebGL2 / ES 300", hlsl: "HLSL" };

const page = { view: null, settings: null, shader: null, controls: new Map() };
const viewer = new Viewer(byId("picture"), (message) => (byId("message").textContent = message));
const camera = new Camera(byId("picture"), redraw);
const isGrey = makeToggle(byId("grey"), redraw);
const isPlaying = makeToggle(byId("play"), animate);

const currentCall = () => withLiterals(page.view.pattern(page.settings), page.settings);
const cppCall = () => "#include <twinoise/twinoise.hpp>\n" + inLanguage(currentCall(), "cpp");
const shaderCall = () => inLanguage(currentCall(), byId("dialect").value);
const currentSnippet = () => snippet(functionsIn(currentCall()), byId("dialect").value);
const animatedSlider = () => page.shader.uniforms.findLast((name) => sliders[name].speed);

function redraw() {
  const { x, y, span } = camera;
  byId("place").textContent = `x ${x.toFixed(2)}, y ${y.toFixed(2)}, span ${Number(span.toPrecision(3))}`;
  viewer.show({ shader: page.shader, settings: page.settings, camera, grey: isGrey() });
}

function showCalls() {
  const names = functionsIn(currentCall());
  const { functions } = twinoiseData;
  const subject = names.find((name) => !/^(default|unit|signedUnit|parallax)/.test(name));
  byId("summary").textContent = page.view.about ?? functions[subject].summary;
  showCode(byId("cpp-call"), cppCall());
  showCode(byId("shader-call"), shaderCall());
  const lines = currentSnippet().split("\n").length - 1;
  byId("snippet-note").textContent = `${lines} lines that define ${names.join(", ")}. Paste them above the call.`;
}

function refresh() {
  const { view, settings } = page;
  page.shader = viewShader(view, settings);
  for (const [name, control] of page.controls) {
    control.row.hidden = !(name in view.choices || page.shader.uniforms.includes(name) || (name === "period" && view.tiles));
    control.show(settings[name]);
  }
  byId("play").hidden = !animatedSlider();
  showCalls();
  redraw();
}

function change(name, value) {
  page.settings[name] = value;
  refresh();
}

// Sweeps the view's animated slider back and forth while Animate is down.
async function animate() {
  let way = 1;
  let owed = 0; // steps, of which only whole ones are taken
  for (let last = await new Promise(requestAnimationFrame); isPlaying(); ) {
    const name = animatedSlider();
    const now = await new Promise(requestAnimationFrame);
    if (name && !byId("check").open) {
      const { min, max, step, speed } = sliders[name];
      owed += (Math.min(now - last, 100) / 1000) * (speed / step);
      const value = Math.min(Math.max(page.settings[name] + way * Math.floor(owed) * step, min), max);
      owed %= 1;
      way = value === max ? -1 : value === min ? 1 : way;
      change(name, Number(value.toFixed(3)));
    }
    last = now;
  }
}

function openView() {
  const named = (id) => views.find((view) => view.id === id);
  const view = named(location.hash.slice(1)) ?? named("warp");
  page.view = view;
  page.settings = initialSettings(view);
  page.controls = new Map([
    ...Object.entries(view.choices).map(([name, options]) => [name, choiceControl(name, options, (value) => change(name, value))]),
    ...Object.keys(sliders).map((name) => [name, sliderControl(name, (value) => change(name, value))]),
  ]);
  byId("controls").replaceChildren(...Array.from(page.controls.values(), (control) => control.row));
  byId("title").textContent = view.title;
  document.title = `${view.title} · twinoise gallery`;
  for (const link of byId("views").querySelectorAll("a")) {
    link.setAttribute("aria-current", link.hash === "#" + view.id);
  }
  byId("views").querySelector("[aria-current=true]").scrollIntoView({ block: "nearest", inline: "center" });
  page.shader = viewShader(view, page.settings);
  camera.reset(view.span);
  refresh();
}

for (const [index, { id, title, group }] of views.entries()) {
  if (group !== views[index - 1]?.group) {
    byId("views").append(element("h3", {}, group));
  }
  byId("views").append(element("a", { href: "#" + id }, title));
}
byId("dialect").append(...twinoiseData.dialects.map((name) => new Option(dialectLabels[name], name, false, name === "es300")));
byId("dialect").onchange = showCalls;
byId("message").replaceChildren();
byId("reset").onclick = openView;
byId("zoom-in").onclick = () => camera.zoom(1.5);
byId("zoom-out").onclick = () => camera.zoom(1 / 1.5);
byId("open-check").onclick = checkDevice;
makeCopyButton(byId("copy-cpp"), cppCall);
makeCopyButton(byId("copy-shader"), shaderCall);
makeCopyButton(byId("copy-snippet"), currentSnippet);
addEventListener("hashchange", openView);
openView();
