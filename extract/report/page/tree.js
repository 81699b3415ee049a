// Paints the trees that show/browser.py describes, as SVG. Needs dom.js and tree.css.
"use strict";

const drawTree = (() => {
  const FONT = 'Charter, "Bitstream Charter", "Sitka Text", Cambria, Georgia, serif';
  const ANCHOR = "◇";
  // These are in pixels.
  const SIZE = 15; // A label's letters have this size.
  const SMALL = 10.5; // A marker's digits have this size.
  const ROW = 36; // The distance from one baseline to the next.
  const CLOSE = 17; // The distance from a tag to the anchor's mark or the stub under it.
  const GAP = 16; // The least room between two labels.
  const MARGIN = 2;
  const ruler = document.createElement("canvas").getContext("2d");

  function widthOf(text, size, style = "") {
    ruler.font = `${style} ${size}px ${FONT}`;
    return ruler.measureText(text).width;
  }

  /** Lists a tree's nodes, each before its children. A number stands for a node of the table. */
  function nodesOf(tree, table) {
    const nodes = [];
    const waiting = [[tree, null]];
    while (waiting.length) {
      const [[top, ...children], parent] = waiting.pop();
      const given = typeof top === "number" ? table[top] : top;
      const row = parent ? parent.row + 1 : 0;
      const node = { look: "label", mark: "", row, ...given, parent, children: [] };
      parent?.children.push(node);
      nodes.push(node);
      for (const child of children.toReversed()) waiting.push([child, node]);
    }
    return nodes;
  }

  /** Sets the `width` of a node's label, and the `margin` that its markers need beside it. */
  function measure(node) {
    const text = node.mark === ANCHOR ? node.text : node.text + node.mark;
    const natural = widthOf(text, SIZE, ["word", "faint"].includes(node.look) ? "italic" : "");
    const markers = [node.upper, node.lower, node.site].filter(Boolean);
    node.margin = Math.max(0, ...markers.map((marker) => widthOf(marker, SMALL) + 1));
    node.width = Math.min(natural, (node.room ?? Infinity) + GAP / 2);
    node.isSqueezed = node.width < natural;
  }

  /**
   * Lets the browser find each node's `x`, in a grid that has a column for each leaf. A phrase's
   * cell spans the columns of its leaves, and within it the label stands midway over its children.
   */
  function placeByGrid(nodes) {
    const roomOf = (node) => node.width + Math.max(GAP, 2 * node.margin + GAP / 2);
    const leaves = nodes.filter((node) => !node.children.length);
    leaves.forEach((leaf, index) => (leaf.first = leaf.last = index + 1));
    const upwards = nodes.toReversed();
    for (const node of upwards) {
      node.first ??= node.children[0].first;
      node.last ??= node.children.at(-1).last;
      node.cell = html("div");
      node.cell.style.gridArea = `${node.row + 1} / ${node.first} / auto / ${node.last + 1}`;
      node.cell.style.minWidth = `${roomOf(node)}px`;
    }
    const grid = html("div", { class: "tree-grid" }, nodes.map((node) => node.cell));
    document.body.append(grid);
    for (const node of upwards) {
      const { left, right } = node.cell.getBoundingClientRect();
      const half = roomOf(node) / 2;
      const { children } = node;
      const middle = children.length ? (children[0].x + children.at(-1).x) / 2 : (left + right) / 2;
      node.x = Math.min(Math.max(middle, left + half), right - half);
    }
    grid.remove();
  }

  const baseline = (node) =>
    node.look === "stub" ? baseline(node.parent) + CLOSE : SIZE + MARGIN + node.row * ROW;

  function labelOf(node) {
    const { x, text, look, mark, width } = node;
    const y = baseline(node);
    const centred = { x, "text-anchor": "middle" };
    const squeezed = node.isSqueezed && { textLength: width, lengthAdjust: "spacingAndGlyphs" };
    const beside = mark && mark !== ANCHOR && svg("tspan", { class: "mark" }, mark);
    const small = (name, dx, dy) => {
      const place = { x: x + width / 2 + dx, y: y + dy };
      return node[name] && svg("text", { class: name, ...place, "font-size": SMALL }, node[name]);
    };
    return [
      svg("text", { class: look, ...centred, y, ...squeezed }, look === "stub" ? "…" : text, beside),
      mark === ANCHOR && svg("text", { class: "anchor", ...centred, y: y + CLOSE }, mark),
      small("upper", 1, -6),
      small("lower", 1, 4),
      small("site", 2, 0),
    ];
  }

  /** Where branches cross they run at right angles, or they would run through labels. */
  function branchTo(node, isCrossing) {
    const [top, bottom] = [baseline(node.parent) + 5, baseline(node) - SIZE];
    const way = isCrossing ? `v8H${node.x}V${bottom}` : `L${node.x} ${bottom}`;
    return `M${node.parent.x} ${top}${way}`;
  }

  /** Makes the svg element for a `PageDrawing`. A screen reader says its `name`. */
  return function drawTree([tree, site, isCrossing], name, table = []) {
    const nodes = nodesOf(tree, table);
    const [root] = nodes;
    root.site = site;
    nodes.forEach(measure);
    if (root.x === undefined) placeByGrid(nodes);

    let [left, right, bottom] = [Infinity, -Infinity, 0];
    for (const node of nodes) {
      left = Math.min(left, node.x - node.width / 2 - MARGIN);
      right = Math.max(right, node.x + node.width / 2 + node.margin + MARGIN);
      bottom = Math.max(bottom, baseline(node) + (node.mark === ANCHOR ? CLOSE : 0));
    }
    const [width, height] = [Math.ceil(right - left), bottom + SIZE / 2];
    const frame = { width, height, viewBox: `${left} 0 ${width} ${height}` };
    const font = { "font-family": FONT, "font-size": SIZE };
    const hanging = nodes.filter((node) => node.parent && node.look !== "stub");
    const branches = hanging.map((node) => branchTo(node, isCrossing)).join("");
    return svg(
      "svg",
      { class: "tree", role: "img", "aria-label": name, ...frame, ...font },
      svg("path", { d: branches, fill: "none", stroke: "gray" }),
      nodes.map(labelOf),
    );
  };
})();
