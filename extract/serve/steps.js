// Steps through a sentence's prefix trees. Needs tree.js, viewer.js and roles.js.
"use strict";

/**
 * Draws a tree whose last word is that of the last of the `steps`, and marks its unknown words.
 * Gives the drawing, and the labels of its words from left to right.
 */
function treeWithWords(drawing, name, steps) {
  const tree = drawTree(drawing, name);
  const labels = [...tree.querySelectorAll(".word")];
  labels.sort((a, b) => a.getAttribute("x") - b.getAttribute("x"));
  for (const [i, step] of steps.slice(-labels.length).entries()) {
    labels[i].classList.toggle("unknown", Boolean(step.unknown));
  }
  return { tree, labels };
}

/** Writes a word, with the mark of an unknown one if its `step` says so. */
function wordOf(word, step) {
  return html("bdi", { class: step?.unknown ? "unknown" : "" }, word);
}

/** Gives two lines: how the best analysis took the word, and the word's figures. */
function describeStep({ isRestart, operations, share, analyses, figures, unknown }) {
  if (isRestart) return ["No analysis could take this word.", "It begins a new tree."];
  const rivals = analyses === 1 ? "the only analysis" : `best of ${number(analyses)} analyses`;
  const values = ["surprisal", "verification"].map((name) => `${name} ${figures[name].toFixed(2)}`);
  return [
    [`${rivals}, with ${(100 * share).toFixed(0)}%`, ...operations].join(" · "),
    [...values, ...(unknown ? [`an unknown word, read as ${unknown}`] : [])].join(" · "),
  ];
}

/** Makes the part of the page. It begins at `chosen.word`, and keeps that up to date. */
function stepsView({ number: sentence, words, steps }, { chosen }) {
  const button = (id, text, by) => html("button", { id, click: () => go(chosen.word + by) }, text);
  const [back, next] = [button("back", "← Back", -1), button("next", "Next →", 1)];
  const caption = html("div", { id: "step", class: "aside", role: "status" });
  const viewer = makeViewer({ name: `prefix-tree-${sentence}`, label: "The prefix tree" });
  const triples = html("div", { id: "triples" });
  const buttons = words.map((word, i) =>
    html("button", { click: () => go(i) }, wordOf(word, steps[i])),
  );
  const prefix = html("div", { id: "prefix" }, viewer.element);
  const stepper = html(
    "div",
    {},
    html("div", { class: "words", dir: "auto" }, buttons),
    html("div", { class: "pager" }, back, next, caption),
    prefix,
  );

  function draw() {
    const position = chosen.word;
    const { drawing, roles } = steps[position];
    back.disabled = position === 0;
    next.disabled = position === words.length - 1;
    caption.replaceChildren(...describeStep(steps[position]).map((line) => html("div", {}, line)));
    const name = `The tree after “${words[position]}”`;
    const { tree, labels } = treeWithWords(drawing, name, steps.slice(0, position + 1));
    labels.at(-1).classList.add("newest");
    viewer.show(tree, labels.at(-1));
    if (roles) triples.replaceChildren(rolesTable(words, roles, steps[position - 1]?.roles ?? []));
    buttons.forEach((word, i) => word.setAttribute("aria-current", i === position));
  }

  function go(position) {
    chosen.word = position;
    draw();
    // If the window is too low for all of it, the tree matters most.
    for (const part of [stepper, prefix]) part.scrollIntoView({ block: "nearest" });
  }

  chosen.word = Math.min(chosen.word, words.length - 1);
  queueMicrotask(draw); // The frame can scroll only once it is on the page.
  return [stepper, triples, byId("prefix-key").content.cloneNode(true)];
}

/** Goes to a word of the sentence that is shown. */
function stepTo(position) {
  document.querySelectorAll(".words button")[position].click();
}

// The arrow keys scroll a frame that has the focus and is too narrow. Otherwise they step.
document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const id = { ArrowLeft: "back", ArrowRight: "next" }[key];
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!id || isModified || target.matches("textarea, input, select")) return;
  const frame = target.closest(".viewer")?.querySelector(".frame") ?? target.closest(".frame");
  if (frame && frame.scrollWidth > frame.clientWidth) {
    frame.focus({ preventScroll: true }); // One of its buttons may have had the focus.
  } else if (byId(id)) {
    event.preventDefault();
    byId(id).click();
  }
});
