// The parts of the page for one sentence, from what views.py says of it. Needs steps.js
// and measures.js.
"use strict";

const OUTCOMES = {
  widened: "The parser found this tree only after widening its search.",
  fragments: "The parser found no full parse. This tree is joined from fragments.",
};

function treeView({ number: sentence, tree, treeDrawing, treeLatex, outcome, steps = [] }) {
  const name = `tree-${sentence}`;
  const latex = Save.button("LaTeX", `${name}.tex`, () => treeLatex);
  const viewer = makeViewer({ name, label: "The tree", fits: true, more: [latex] });
  viewer.show(treeWithWords(treeDrawing, tree, steps).tree);
  return [
    OUTCOMES[outcome] && html("p", { class: "notice" }, OUTCOMES[outcome]),
    viewer.element,
    html("code", {}, tree),
  ];
}

const rolesView = ({ words, roles }) => rolesTable(words, roles);

function supertagsView({ words, supertags, supertagDrawings, heads, steps }) {
  const item = (supertag, i) =>
    html(
      "li",
      { title: supertag },
      html("small", {}, `${i + 1} `),
      wordOf(words[i], steps?.[i]),
      heads && html("small", {}, heads[i] ? ` → ${heads[i]}` : " root"),
      html("div", { class: "drawing" }, drawTree(supertagDrawings[i], supertag)),
    );
  const key = byId("supertag-key").content.cloneNode(true);
  return [html("ol", { class: "supertags" }, supertags.map(item)), key];
}

/** These are the parts of the page, in their order. A sentence gets those whose key it has. */
const VIEWS = [
  { id: "tree", key: "tree", title: "Tree", draw: treeView },
  { id: "roles", key: "roles", title: "Roles", draw: rolesView },
  { id: "measures", key: "cells", title: "Reading difficulty", draw: measuresView },
  { id: "steps", key: "steps", title: "Word by word", draw: stepsView },
  { id: "supertags", key: "supertags", title: "Supertags", draw: supertagsView },
];

/** `context` has the `other` sentence to compare, the table's `columns`, and what was `chosen`. */
function sentenceViews(sentence, context) {
  return VIEWS.filter(({ key }) => sentence[key]).map(({ id, title, draw }) =>
    html("section", { id }, html("h2", {}, title), draw(sentence, context)),
  );
}
