// A frame in which a large drawing can be scrolled, zoomed and saved. Needs save.js.
"use strict";

/** Makes an element that the keyboard can reach and scroll. A screen reader says its `label`. */
function scrollingFrame(label) {
  return html("div", { class: "frame", tabindex: 0, role: "group", "aria-label": label });
}

/**
 * Makes an empty frame with its buttons, which save the drawing as `name`.svg. While it `fits`,
 * the drawing shrinks to the frame's width. `more` are further buttons.
 */
function makeViewer({ name, label, fits = false, more = [] }) {
  const STEP = 1.25;
  const [SMALLEST, LARGEST] = [0.1, 4];
  let scale = 1;
  const frame = scrollingFrame(label);
  const drawing = () => frame.firstChild;
  const naturalWidth = () => Number(drawing().getAttribute("width"));

  function resize() {
    frame.classList.toggle("fits", fits);
    fit.setAttribute("aria-pressed", fits);
    drawing().style.width = `${naturalWidth() * (fits ? 1 : scale)}px`;
  }

  /** Shows the drawing at a scale, and keeps what is in the middle of the frame there. */
  function zoomTo(wanted) {
    const middle = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    [scale, fits] = [Math.min(Math.max(wanted, SMALLEST), LARGEST), false];
    resize();
    frame.scrollLeft = middle * frame.scrollWidth - frame.clientWidth / 2;
  }

  const zoomBy = (factor) =>
    zoomTo((factor * drawing().getBoundingClientRect().width) / naturalWidth());

  function toggleFit() {
    [scale, fits] = [1, !fits];
    resize();
  }

  /** Puts a drawing into the frame, and scrolls to a `part` of it if one is given. */
  function show(svgElement, part) {
    frame.replaceChildren(svgElement);
    resize();
    if (!part) return;
    const [box, seen] = [part.getBoundingClientRect(), frame.getBoundingClientRect()];
    // More is shown of what is to its left and above it.
    frame.scrollLeft += box.right - seen.left - 0.7 * seen.width;
    frame.scrollTop += box.bottom - seen.top - 0.8 * seen.height;
  }

  const button = (text, title, click) => html("button", { class: "save", title, click }, text);
  const fit = button("Fit", "Shrink to the width of the page", toggleFit);
  const tools = html(
    "div",
    { class: "tools" },
    button("−", "Zoom out", () => zoomBy(1 / STEP)),
    button("+", "Zoom in", () => zoomBy(STEP)),
    fit,
    Save.button("SVG", `${name}.svg`, () => Save.svgText(drawing()), "image/svg+xml"),
    more,
  );
  return { element: html("div", { class: "viewer" }, tools, frame), show };
}
