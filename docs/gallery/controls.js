// The page's widgets.
"use strict";

const byId = (id) => document.getElementById(id);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A row of buttons. Like sliderControl() it has show(value), and calls onChange(value). */
function choiceControl(name, options, onChange) {
  const label = name[0].toUpperCase() + name.slice(1);
  const buttons = options.map((option) =>
    element("button", { name, value: option, onclick: () => onChange(option) }, name === "dimensions" ? option + "D" : option));
  const group = element("div", { className: "options", role: "group", ariaLabel: label }, ...buttons);
  return {
    row: element("div", { className: "control" }, label, group),
    show: (value) => buttons.forEach((button, i) => button.setAttribute("aria-pressed", options[i] === value)),
  };
}

function sliderControl(name, onChange) {
  const { label, min, max, step, zero } = sliders[name];
  const input = element("input", { type: "range", name, min, max, step, oninput: () => onChange(input.valueAsNumber) });
  const output = element("output", { ariaHidden: true });
  return {
    row: element("label", { className: "control" }, label, input, output),
    show(value) {
      input.value = value;
      output.value = value === 0 && zero ? zero : value.toFixed(step < 1 ? 2 : 0);
    },
  };
}

/** Fills a <pre> with code, the library's names picked out. */
function showCode(pre, code) {
  const highlight = (line) => line.split(/(twn(?:_|::)\w+)/).map((part, i) => (i % 2 ? element("b", {}, part) : part));
  pre.replaceChildren(...code.trimEnd().split("\n").map((line) => element("div", {}, ...highlight(line))));
}

function makeCopyButton(button, getText) {
  const label = button.textContent;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(getText());
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = label), 1200);
    } catch {
      // Pages served over plain HTTP, as to a phone, have no clipboard.
      const dialog = byId("manual-copy");
      const area = dialog.querySelector("textarea");
      area.value = getText();
      dialog.showModal();
      area.select();
    }
  };
}

/** Returns a function that tells whether the button is down. */
function makeToggle(button, onToggle) {
  const isDown = () => button.getAttribute("aria-pressed") === "true";
  button.onclick = () => {
    button.setAttribute("aria-pressed", !isDown());
    onToggle();
  };
  return isDown;
}
