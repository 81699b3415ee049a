// What the report's queries mean. Needs data.js.
"use strict";

/** Spells a word so that its letter case and the encoding of its accents do not count. */
const folded = (word) => (Object.hasOwn(data.brackets, word) ? data.brackets[word] : word).normalize().toLowerCase();

/** Lists those of a row's uses whose word is the query. */
function usesOfWord(row, query) {
  const word = folded(query);
  return row.uses.filter((use) => (use.folded ??= folded(use.word)) === word);
}

/** Lists the names that find a node. `NP-SBJ↓` is also `NP-SBJ`, `NP`, `NP↓`, `SBJ` and `-SBJ`. */
function namesOfNode({ text, mark = "", look }) {
  const isLabel = !look || look === "added";
  const [category, ...functions] = isLabel && /^[^-]/.test(text) ? text.split(/~?-|~$/) : [text];
  const labels = [text, category, ...(look === "added" ? [`${category}~`] : [])];
  return [
    ...labels.flatMap((label) => [label, label + mark]),
    ...functions.flatMap((name) => [name, `-${name}`]),
    mark,
  ];
}

const nodeOf = (top) => (typeof top === "number" ? data.nodes[top] : top);

/** Gives the set of the names that find any node of a tree. */
function namesOfTree(tree) {
  const namesBelow = ([top, ...children]) => {
    const node = nodeOf(top);
    return [...(node.names ??= namesOfNode(node)), ...children.flatMap(namesBelow)];
  };
  return (tree.names ??= new Set(tree.drawing ? namesBelow(tree.drawing[0]) : []));
}

/** Finds the trees that a query describes, by their labels, their notation or their id. */
function treesLike(trees, query, spell = (text) => text) {
  // A tree may be typed as it is drawn, and the tag $( as the treebank has it.
  const typed = spell(query).replaceAll("$(", "$[").replaceAll("…", "...").replace(/\s+/g, " ");
  const notation = typed.replaceAll("↓", "").replace(/ ?◇/g, " <>");
  const isNotation = /[()@^]|<>|\.\.\.|^[*~]$/.test(typed);
  const isId = /^[tp][0-9a-f]{3,}$/.test(typed);
  const labels = typed.split(" ");
  const hasLabels = (tree) => {
    const names = Array.from(namesOfTree(tree), spell);
    return labels.every((label) => names.includes(label));
  };
  const found = trees.filter((tree) => {
    if (isId && tree.id.startsWith(typed)) return true;
    return isNotation ? spell(tree.text).includes(notation) : hasLabels(tree);
  });
  const isTheTree = (tree) => spell(tree.text) === notation;
  return [...found.filter(isTheTree), ...found.filter((tree) => !isTheTree(tree))];
}

/** Finds trees as `treesLike` does. Letter case counts, unless nothing would then be found. */
function describedTrees(trees, query) {
  const exact = treesLike(trees, query);
  return exact.length ? exact : treesLike(trees, query, (text) => text.toLowerCase());
}

/**
 * Finds a word's trees, its commonest first, and after them the others that the query describes.
 * The row of a word's tree has only that word's `uses` and `times`, and the tree itself as `whole`.
 */
function searchTrees(trees, query) {
  const ofWord = trees
    .map((whole) => ({ whole, uses: usesOfWord(whole, query) }))
    .filter(({ uses }) => uses.length)
    .map(({ whole, uses }) => ({ ...whole, whole, uses, times: timesOf(uses) }))
    .sort((a, b) => b.times - a.times);
  const listed = new Set(ofWord.map((row) => row.whole));
  const described = ofWord.length ? treesLike(trees, query) : describedTrees(trees, query);
  return [...ofWord, ...described.filter((tree) => !listed.has(tree))];
}

/** Makes a search for the rows that have the query in one of their `texts`, in any case. */
function containing(texts) {
  return (rows, query) => {
    const sought = folded(query);
    return rows.filter((row) => texts(row).some((text) => folded(text).includes(sought)));
  };
}
