// What the cells of the report's tables show. Needs data.js, search.js, tree.js and save.js.
"use strict";

const aside = (...children) => html("div", { class: "aside" }, ...children);
const LONGEST_WORD = 60;
const LONGEST_TEXT = 1000;

function clip(text, length = LONGEST_TEXT) {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

function percent(part, whole) {
  const share = (100 * part) / whole;
  return share < 0.01 ? "<0.01%" : `${share.toFixed(2)}%`;
}

/** Draws the `first` few items. A button draws `step` more, or as many as there are already. */
function unfolding(style, items, draw, first, step) {
  let drawn = 0;
  const drawMore = (count) => {
    more.before(...Array.from(items.slice(drawn, drawn + count), draw));
    drawn += count;
    more.textContent = `and ${number(items.length - drawn)} more`;
    if (drawn >= items.length) more.remove();
  };
  const more = html("button", { class: "link more", click: () => drawMore(Math.max(step, drawn)) });
  const list = html("div", { class: style }, more);
  drawMore(first);
  return list;
}

/** Writes a tree as a LaTeX document. Python has written each node, and the document around it. */
function latexOf({ id, drawing: [tree, site] }) {
  const brackets = ([top, ...children]) =>
    `[${[nodeOf(top).latex, ...children.map(brackets)].join(" ")}]`;
  const document = data.latex.replace("CAPTION", `${id} ${site}`.trim());
  return document.replace("[{TREE}]", () => brackets(tree));
}

const linkTo = (tree, text = tree.id) => html("a", { href: `#${tree.id}` }, text);

/** Draws a tree, and makes the buttons that save it. */
function drawn(tree) {
  if (!tree.drawing) return { picture: html("p", { class: "none" }, "Too large to draw.") };
  const drawing = drawTree(tree.drawing, tree.text, data.nodes);
  return {
    picture: html("div", { class: "drawing" }, drawing),
    buttons: [
      Save.svgButton(tree.id, drawing),
      Save.button("LaTeX", `${tree.id}.tex`, () => latexOf(tree), "application/x-tex"),
    ],
  };
}

/** Shows a tree as a drawing and in its notation, with some notes and its id. */
function treeCell(tree, notes) {
  const { picture, buttons } = drawn(tree);
  const line = html("span", {}, `${notes} · `, linkTo(tree));
  return [
    picture,
    html("code", {}, clip(tree.text)),
    html("div", { class: "aside tools" }, line, buttons),
  ];
}

/** Shows how often a row occurs. A row that is narrowed to a word also says what the whole has. */
function timesCell({ times, whole }, note) {
  return [number(times), whole ? aside(`of ${number(whole.times)}`) : note && aside(note)];
}

/** Lists pairs of a word and its count. Those that are `sought` come first. */
function wordsCell(pairs, sought = []) {
  const isSought = ([word]) => sought.includes(word);
  const entry = (pair) =>
    html(
      "span",
      { class: isSought(pair) ? "entry sought" : "entry" },
      html("bdi", {}, clip(pair[0], LONGEST_WORD)),
      html("small", {}, number(pair[1])),
    );
  return unfolding("words", firstThose(pairs, isSought), entry, 8, 100);
}

/** Lists the words of a tree with their counts, after the one that the row is narrowed to. */
function treeWordsCell({ uses, whole }) {
  const pairs = ranked((whole?.uses ?? uses).map(({ word, count }) => [word, count]));
  return wordsCell(pairs, whole && uses.map((use) => use.word));
}

/** Names a place in a file. A long path may be broken over lines, but not the line's number. */
function placeCell({ file, line }) {
  return [file, Number(line) > 0 && html("span", { class: "line" }, `:${line}`)];
}

function example(position) {
  const sentence = sentenceAt(position);
  const { words, at } = sentence;
  const [start, end] = [Math.max(at - data.context, 0), at + 1 + data.context];
  const stretch = (from, to) =>
    words
      .slice(from, to)
      .map((word) => clip(word, LONGEST_WORD))
      .join(" ");
  const text = html(
    "span",
    { dir: "auto" },
    `${start > 0 ? "…\u00a0" : ""}${stretch(start, at)} `,
    html("mark", {}, stretch(at, at + 1)),
    ` ${stretch(at + 1, end)}${end < words.length ? "\u00a0…" : ""}`,
  );
  const source = html("cite", {}, placeCell(sentence), ` · ${clip(sentence.id)}`);
  return html("p", { class: "example" }, text, " ", source);
}

/** Shows a row's uses in their sentences; `first` so many, and the others on request. */
function examplesCell(row, positions = positionsOf(row.uses), first = row.whole ? 3 : 1) {
  if (positions.length) return unfolding("examples", positions, example, first, 20);
  // The text of a very large corpus ends early. Only each tree's first use is known beyond that.
  return !row.whole && html("p", { class: "example", dir: "auto" }, clip(row.example));
}

/** Lists, for each tree of a prediction, the supertags that verify it. */
function verifiersCell({ verifiers }) {
  const link = ([tree, count]) =>
    html(
      "div",
      {},
      linkTo(tree, html("code", {}, clip(tree.text))),
      html("small", {}, `×${number(count)}`),
    );
  const lists = verifiers.map((counts, index) => {
    const marker = verifiers.length > 1 && html("b", {}, `${index + 1}`);
    const list = unfolding("", withSupertags(counts), link, 3, 100);
    return html("div", { class: "verifiers" }, marker, list);
  });
  return [aside("Verified, in all its uses, by"), ...lists];
}

/** Says what the rows that are narrowed to the query add up to, in the words of `sumUp`. */
function wordRemark(found, query, sumUp) {
  const own = found.filter((row) => row.whole);
  const rest = found.length > own.length ? " Other matches follow." : "";
  return own.length > 0 && `“${query}” ${sumUp(own)}.${rest}`;
}

function usesIn(rows, singular, plural) {
  const times = sum(rows, (row) => row.times);
  const noun = rows.length > 1 ? plural : singular;
  return `has ${counted(times, "use")}, in ${number(rows.length)} ${noun}`;
}
