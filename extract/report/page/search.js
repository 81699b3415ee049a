// What the report's queries mean. Needs data.js.
"use strict";

/** Spells a word so that letter case, the encoding of accents and kinds of space do not count. */
function folded(word) {
  const plain = Object.hasOwn(data.brackets, word) ? data.brackets[word] : word;
  return plain.normalize().toLowerCase().replace(/\s+/g, " ").trim();
}

/** Lists those of a row's uses whose word is the query. */
function usesOfWord(row, query) {
  const word = folded(query);
  return row.uses.filter((use) => (use.folded ??= folded(use.word)) === word);
}

/**
 * Lists the names that find a node. `NP-SBJ↓` is also NP-SBJ, NP, NP↓, SBJ and -SBJ.
 *
 * `:nsubj:pass`, which is named after a relation, is also nsubj:pass and nsubj.
 */
function namesOfNode({ text, mark = "" }) {
  const parts = text.startsWith("-") ? [text] : text.split("-");
  const [bare, ...functions] = parts.map((part) => part.replace(/~$/, ""));
  const relations = /^:./.test(bare) ? [bare.slice(1), bare.split(":")[1]] : [];
  const withFunctions = functions.map((name) => `${bare}-${name}`);
  const labels = [text, parts[0], bare, ...relations, ...withFunctions];
  return [
    ...labels.flatMap((label) => [label, label + mark]),
    ...functions.flatMap((name) => [name, `-${name}`]),
  ];
}

/** Lists the names that find any node of a tree. */
function namesOfTree(tree) {
  const namesBelow = ([top, ...children]) => {
    const node = nodeOf(top);
    return [...(node.names ??= namesOfNode(node)), ...children.flatMap(namesBelow)];
  };
  return (tree.names ??= [...new Set(tree.drawing ? namesBelow(tree.drawing[0]) : [])]);
}

const isStartOfId = (text) => /^[tp][0-9a-f]{3,}$/.test(text);

/**
 * Finds the trees that a query describes, by their id, their notation or their labels.
 *
 * A `loose` search ignores letter case, and takes a bare * or ~ for a piece of the notation.
 */
function treesLike(trees, query, loose = false) {
  const spell = (text) => (loose ? text.toLowerCase() : text);
  // A tree may be typed as it is drawn, or as the treebank has it: with indices, and the tag $(.
  const unindexed = spell(query).replace(/(?<=[^\s(])[-=]\d+\b/g, "");
  const typed = unindexed.replaceAll("$(", "$[").replaceAll("…", "...").replace(/\s+/g, " ");
  const notation = typed.replaceAll("↓", "").replace(/ ?◇/g, " <>");
  const isNotation = /[()@^]|<>|\.\.\./.test(typed) || (loose && /[*~]/.test(typed));
  // The notation's IP=INF is drawn as IP-INF.
  const labels = typed.replace(/(?<=\S)=/g, "-").split(" ");
  const hasLabel = (tree, label) => namesOfTree(tree).some((name) => spell(name) === label);
  const found = trees.filter(
    (tree) =>
      (isStartOfId(typed) && tree.id.startsWith(typed)) ||
      (isNotation && spell(tree.text).includes(notation)) ||
      labels.every((label) => hasLabel(tree, label)),
  );
  return firstThose(found, (tree) => spell(tree.text) === notation);
}

/** Finds trees as `treesLike` does; loosely only if nothing else would be found. */
function describedTrees(trees, query) {
  const exact = treesLike(trees, query);
  return exact.length ? exact : treesLike(trees, query, true);
}

/**
 * Narrows each row to a part of its uses, and lists those that keep any, the commonest first.
 *
 * `partOf` gives the fields that change, among them `times`. The row itself stays as `whole`.
 */
function narrowed(rows, partOf) {
  const parts = rows.map((whole) => ({ whole, ...partOf(whole) })).filter((part) => part.times);
  return parts.map((part) => ({ ...part.whole, ...part })).sort((a, b) => b.times - a.times);
}

/** Adds to some narrowed rows those `others` that are not among them. */
function followedBy(rows, others) {
  const listed = new Set(rows.map((row) => row.whole));
  return [...rows, ...others.filter((row) => !listed.has(row))];
}

/** Finds a word's trees, narrowed to that word, and then the others that the query describes. */
function searchTrees(trees, query) {
  const ofWord = narrowed(trees, (tree) => {
    const uses = usesOfWord(tree, query);
    return { uses, times: timesOf(uses) };
  });
  if (!ofWord.length) return describedTrees(trees, query);
  return followedBy(ofWord, treesLike(trees, query));
}

/** Makes a search for the rows that have the query in one of their `texts`, in any case. */
function containing(texts) {
  return (rows, query) => {
    const sought = folded(query);
    return rows.filter((row) => texts(row).some((text) => folded(text).includes(sought)));
  };
}
