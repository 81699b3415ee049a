// Fills report.html with the plots and tables of its data.
"use strict";

const ofKind = (kind) => [kind, (row) => row.kind === kind];
const KINDS = Object.fromEntries(["initial", "auxiliary", "sister"].map(ofKind));

/** Makes a column that shows a text as it is. */
const texts = (name, key, style) => ({ name, key, style, cell: (row) => clip(key(row)) });

/** Says what a search of trees has found, or why it can find nothing. */
function treeRemark(found, query, joint, noun) {
  if (found.length) return wordRemark(found, query, joint, noun);
  if (!data.options.traces && /^(\*|-NONE-$)/i.test(query)) {
    return "This grammar has no empty elements. Extract with --traces to keep them.";
  }
  if (!data.options.functions && /^[A-Z]*-?[A-Z]{2,}↓?$/.test(query)) {
    return "If that is a function: only trees that are extracted with --functions have those.";
  }
}

function addSupertags() {
  const anchors = (row) => (row.anchors ??= new Set((row.whole ?? row).uses.map((use) => use.word)).size);
  addTable("supertags", {
    rows: supertags,
    none: "There are no supertags.",
    search: searchTrees,
    explain: (found, query) => treeRemark(found, query, "with", "supertag"),
    kinds: KINDS,
    columns: [
      { ...texts("Supertag", (row) => row.text, "tree-cell"), cell: (row) => treeCell(row, row.kind) },
      numbers("Uses", (row) => row.times, (row) => timesCell(row, percent(row.times, data.plots.words))),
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
  const tree = (row) => treeCell(row, row.kind, isCombined(row) && "pre-combined");
  addTable("predictions", {
    rows: predictions,
    none: "There are no prediction trees.",
    search: searchTrees,
    explain: (found, query) => treeRemark(found, query, "with", "prediction"),
    kinds: { ...KINDS, single: (row) => !isCombined(row), "pre-combined": isCombined },
    columns: [
      { ...texts("Prediction", (row) => row.text, "tree-cell"), cell: tree },
      numbers("Uses", (row) => row.times, timesCell),
      numbers("Trees", (row) => row.verifiers.length),
      {
        name: "Predicting words, verifying supertags and sentences",
        style: "prose",
        cell: (row) => [treeWordsCell(row), verifiersCell(row), examplesCell(row)],
      },
    ],
  });
}

function addSuspects() {
  const treeOf = (side) => supertags[side.supertag];
  const treeColumn = (name, side) => ({
    ...texts(name, (row) => treeOf(row[side]).text, "tree-cell"),
    cell: (row) => treeCell(treeOf(row[side]), counted(treeOf(row[side]).times, "use")),
  });
  const tagged = ({ tag, times }) => `${tag} ${{ 1: "once", 2: "twice" }[times] ?? `${number(times)} times`}`;
  const evidence = ({ word, rare, neighbour }) => [
    examplesCell(treeOf(rare), undefined, Infinity),
    aside(html("i", {}, clip(word, LONGEST_WORD)), ` is tagged ${tagged(rare)} and ${tagged(neighbour)}.`),
  ];
  const inSentences = containing(({ rare }) =>
    Array.from(positionsOf(treeOf(rare).uses), sentenceAt).flatMap(({ id, file, line, words, at }) => [id, `${file}:${line}`, words[at]]),
  );
  const search = (rows, query) => {
    const trees = new Set(describedTrees(supertags, query));
    const found = new Set(inSentences(rows, query));
    return rows.filter((row) => found.has(row) || trees.has(treeOf(row.rare)) || trees.has(treeOf(row.neighbour)));
  };
  addTable("suspects", {
    rows: data.suspects,
    none: "No supertag meets these conditions.",
    search,
    columns: [
      treeColumn("Found", "rare"),
      treeColumn("Frequent neighbour", "neighbour"),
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
    columns: [texts("Phrase > child", ([label]) => label), texts("Missing rule", ([, kind]) => kind), nodes],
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
      texts("Sentence", (row) => row.id),
      texts("Status", (row) => row.status, "status"),
      texts("Why", (row) => row.why, "prose"),
    ],
  });
  if (data.problemCount > data.problems.length) {
    const what = `These are the gravest ${number(data.problems.length)} of ${number(data.problemCount)}.`;
    addLeftOut("problems", what, " All are in ", html("a", { href: "problems.tsv" }, "problems.tsv"), ".");
  }
}

function addLeftOut(section, ...text) {
  byId(section).append(html("p", { class: "aside left-out" }, text));
}

/** Takes a fragment that is a tree's id, or the start of one, for a search. */
function expandId(fragment) {
  if (!/^[tp][0-9a-f]{3,}$/.test(fragment)) return fragment;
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
  const what = `The counts are of the whole corpus, and the sentences from its first ${counted(data.text.length, "word")}.`;
  for (const section of ["supertags", "families", "predictions", "suspects"]) addLeftOut(section, what);
}
Address.start(expandId);
