// Fills report.html with the plots and tables of its data.
"use strict";

const ofKind = (kind) => [kind, (row) => row.kind === kind];
const KINDS = Object.fromEntries(["initial", "auxiliary", "sister"].map(ofKind));

/** Makes a column that shows a text as it is. */
const texts = (name, key, style) => ({ name, key, style, cell: (row) => clip(key(row)) });

/** Makes a column that draws a tree of each row, above the `notes` on that tree. */
function treeColumn(name, notes, treeOf = (row) => row) {
  const cell = (row) => treeCell(treeOf(row), notes(treeOf(row)));
  return { name, key: (row) => treeOf(row).text, style: "tree-cell", cell };
}

/** Says what a search of trees has found, or why it can find nothing. */
function treeRemark(found, query, sumUp) {
  if (found.length) return wordRemark(found, query, sumUp);
  if (!data.options.traces && /^(\*|-NONE-$)/i.test(query)) {
    return "This grammar has no empty elements. Extract with --traces to keep them.";
  }
  if (!data.options.functions && /^[A-Z]*-?[A-Z]{2,}↓?$/.test(query)) {
    return "These trees have no functions such as SBJ. Extract with --functions to keep them.";
  }
}

function addSupertags() {
  const anchors = (row) =>
    (row.anchors ??= new Set((row.whole ?? row).uses.map((use) => use.word)).size);
  addTable("supertags", {
    rows: supertags,
    none: "There are no supertags.",
    search: searchTrees,
    explain: (found, query) =>
      treeRemark(found, query, (rows) => usesIn(rows, "supertag", "supertags")),
    kinds: KINDS,
    columns: [
      treeColumn("Supertag", (tree) => tree.kind),
      numbers(
        "Uses",
        (row) => row.times,
        (row) => timesCell(row, percent(row.times, data.plots.words)),
      ),
      numbers("Anchors", anchors),
      {
        name: "Words and sentences",
        style: "prose",
        cell: (row) => [treeWordsCell(row), examplesCell(row)],
      },
    ],
  });
}

function addPredictions() {
  const isCombined = (row) => row.verifiers.length > 1;
  const kindOf = (row) => (isCombined(row) ? `${row.kind} · pre-combined` : row.kind);
  // One use may count for a pre-combined entry and for each of its trees.
  const sumUp = (rows) => {
    const times = timesOf([...new Set(rows.flatMap((row) => row.uses))]);
    return `predicts ${number(rows.length)} of these, in ${counted(times, "use")}`;
  };
  addTable("predictions", {
    rows: predictions,
    none: "There are no prediction trees.",
    search: searchTrees,
    explain: (found, query) => treeRemark(found, query, sumUp),
    kinds: { ...KINDS, single: (row) => !isCombined(row), "pre-combined": isCombined },
    columns: [
      treeColumn("Prediction", kindOf),
      numbers("Uses", (row) => row.times, timesCell),
      numbers("Trees", (row) => row.verifiers.length),
      {
        name: "Predicting words, sentences and verifying supertags",
        style: "prose",
        cell: (row) => [treeWordsCell(row), examplesCell(row), verifiersCell(row)],
      },
    ],
  });
}

function addSuspects() {
  const treeOf = (side) => supertags[side.supertag];
  const usesNote = (tree) => counted(tree.times, "use");
  const tagged = ({ tag, times }) =>
    `${tag} ${{ 1: "once", 2: "twice" }[times] ?? `${number(times)} times`}`;
  const evidence = ({ word, rare, neighbour }) => [
    examplesCell(treeOf(rare), undefined, Infinity),
    aside(
      html("i", {}, clip(word, LONGEST_WORD)),
      ` is tagged ${tagged(rare)} and ${tagged(neighbour)}.`,
    ),
  ];
  const textsOfUse = ({ id, file, line, words, at }) => [id, `${file}:${line}`, words[at]];
  const usesOf = (row) => Array.from(positionsOf(treeOf(row.rare).uses), sentenceAt);
  const searchUses = containing((row) => [row.word, ...usesOf(row).flatMap(textsOfUse)]);
  const search = (rows, query) => {
    const trees = new Set(describedTrees(supertags, query));
    const hasTree = ({ rare, neighbour }) =>
      trees.has(treeOf(rare)) || trees.has(treeOf(neighbour));
    return [...new Set([...rows.filter(hasTree), ...searchUses(rows, query)])];
  };
  addTable("suspects", {
    rows: data.suspects,
    none: "No supertag meets these conditions.",
    search,
    columns: [
      treeColumn("Found", usesNote, (row) => treeOf(row.rare)),
      treeColumn("Frequent neighbour", usesNote, (row) => treeOf(row.neighbour)),
      { name: "Each use", style: "prose", cell: evidence },
    ],
  });
}

function addRules() {
  const search = containing((row) => row.slice(0, -1));
  const nodes = numbers("Nodes", (row) => row.at(-1));
  addTable("rule-uses", {
    rows: data.rules,
    none: "No rule was used.",
    search,
    columns: [texts("Rule", ([rule]) => rule), nodes],
  });
  addTable("fallbacks", {
    rows: data.fallbacks,
    none: "None: a rule decided every node.",
    search,
    columns: [
      texts("Phrase > child", ([label]) => label),
      texts("Missing rule", ([, kind]) => kind),
      nodes,
    ],
  });
}

function addProblems() {
  const place = ({ file, line }) => `${file}:${line}`;
  addTable("problems", {
    rows: data.problems,
    none: "None: no sentence was repaired, skipped or rejected.",
    search: containing((row) => [place(row), row.id, row.status, row.why]),
    columns: [
      { name: "Place", key: place, cell: placeCell },
      texts("Sentence", (row) => row.id, "id"),
      texts("Status", (row) => row.status, "status"),
      texts("Why", (row) => row.why, "prose"),
    ],
  });
  if (data.problemCount > data.problems.length) {
    const what = `${number(data.problemCount - data.problems.length)} more in `;
    addLeftOut("problems", what, html("a", { href: "problems.tsv" }, "problems.tsv"), ".");
  }
}

function addLeftOut(section, ...text) {
  byId(section).append(html("p", { class: "aside left-out" }, text));
}

/** Takes a fragment that is a tree's id, or the start of one, for a search. */
function expandId(fragment) {
  if (!isStartOfId(fragment)) return fragment;
  return `q=${fragment}&in=${fragment.startsWith("p") ? "predictions" : "supertags"}`;
}

drawPlots(data.plots);
byId("empty-element").hidden = !data.options.traces;
addSupertags();
addFamilies();
addPredictions();
addSuspects();
addRules();
addProblems();
if (data.text.length < data.plots.words) {
  const words = counted(data.text.length, "word");
  const what = `The counts are of the whole corpus, and the sentences from its first ${words}.`;
  for (const id of ["supertags", "families", "predictions", "suspects"]) addLeftOut(id, what);
}
Address.start(expandId);
