// Lets drawings and texts leave a page, as files. Needs dom.js and report.css.
"use strict";

const Save = (() => {
  /** These properties make up a drawing's look. Each is inherited, and is an SVG attribute too. */
  const LOOKS = `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray
    stroke-linecap stroke-linejoin paint-order font-family font-size font-style font-weight
    text-anchor`.split(/\s+/);
  const NOT_IN_XML = /[\0-\x08\v\f\x0e-\x1f\ud800-\udfff\ufffe\uffff]/gu;
  const MARGIN = 8;

  /** Offers a text as a download. */
  function text(fileName, content, type = "text/plain") {
    const href = URL.createObjectURL(new Blob([content], { type: `${type};charset=utf-8` }));
    html("a", { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** Writes into an element and its descendants what the style sheets say about them. */
  function fixLooks(element, inherited = {}) {
    const style = getComputedStyle(element);
    const looks = Object.fromEntries(LOOKS.map((name) => [name, style.getPropertyValue(name)]));
    for (const child of element.children) fixLooks(child, looks);
    for (const name of LOOKS) {
      if (looks[name] === inherited[name]) element.removeAttribute(name);
      else element.setAttribute(name, looks[name]);
    }
  }

  /** Writes an svg element as a file that needs no style sheet, in light colours on white. */
  function svgText(drawing) {
    const copy = drawing.cloneNode(true);
    const paper = html("div", { class: "paper" }, copy);
    document.body.append(paper);
    fixLooks(copy);
    const box = copy.getBBox();
    paper.remove();
    const [x, y] = [box.x, box.y].map((start) => Math.floor(start) - MARGIN);
    const [width, height] = [box.width, box.height].map((size) => Math.ceil(size) + 2 * MARGIN);
    filled(copy, { width, height, viewBox: `${x} ${y} ${width} ${height}` }, []);
    copy.removeAttribute("style");
    copy.prepend(svg("rect", { x, y, width, height, fill: "white", stroke: "none" }));
    return `${new XMLSerializer().serializeToString(copy).replace(NOT_IN_XML, "\ufffd")}\n`;
  }

  /** Makes a button that saves a file. Its `content()` is asked for only then. */
  function button(label, fileName, content, type) {
    const click = () => text(fileName, content(), type);
    return html(
      "button",
      { type: "button", class: "save", title: `Save ${fileName}`, click },
      label,
    );
  }

  /** Makes a button that saves an svg element as `name`.svg. */
  const svgButton = (name, drawing) =>
    button("SVG", `${name}.svg`, () => svgText(drawing), "image/svg+xml");

  return { text, svgText, button, svgButton };
})();
