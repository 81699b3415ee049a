// The report's table of tree families. Needs cells.js and table.js.
"use strict";

/** Narrows a family to the lemmas that a query names: "give" also names "give up". */
function narrowedToLemma(whole, query) {
  const sought = `${folded(query)} `;
  const lemmas = whole.lemmas.filter(({ name }) => `${folded(name)} `.startsWith(sought));
  if (!lemmas.length) return null;
  const members = ranked(lemmas.flatMap((lemma) => lemma.members));
  return { ...whole, whole, lemmas, members, times: sum(lemmas, (lemma) => lemma.times) };
}

/** Narrows a family to some of its uses. */
function narrowedToUses(whole, uses) {
  return uses.length ? { ...whole, whole, uses, members: membersOf(uses), times: timesOf(uses) } : null;
}

function membersOf(uses) {
  return ranked(uses.map(({ supertag, count }) => [supertag, count]));
}

/** Finds families by the first of these that fits: a lemma, a form, their name, a member tree. */
function searchFamilies(rows, query) {
  const narrowed = (narrow) => rows.map(narrow).filter(Boolean).sort((a, b) => b.times - a.times);
  const ofWord = narrowed((row) => narrowedToLemma(row, query) ?? narrowedToUses(row, usesOfWord(row, query)));
  const listed = new Set(ofWord.map((row) => row.whole));
  const named = containing((row) => [row.name])(rows, query).filter((row) => !listed.has(row));
  const isTheName = (row) => folded(row.name) === folded(query);
  const found = [...named.filter(isTheName), ...ofWord];
  if (!ofWord.length) found.push(...named.filter((row) => !isTheName(row)));
  if (found.length) return found;
  const trees = new Set(describedTrees(supertags, query));
  return narrowed((row) => narrowedToUses(row, row.uses.filter((use) => trees.has(use.supertag))));
}

/** Lists the positions of a family's uses; if it is narrowed to some lemmas, of theirs alone. */
function positionsInFamily({ uses, lemmas, whole }) {
  if (!whole || lemmas === whole.lemmas) return positionsOf(uses);
  // A use knows no lemma, so it is told by its form, its tree and the co-anchors in its sentence.
  const positions = lemmas.flatMap(({ forms, members, coanchors }) => {
    const fits = ({ word, supertag }) =>
      forms.includes(word.toLowerCase()) && members.some(([tree]) => tree === supertag);
    const hasCoanchors = (position) => {
      const words = sentenceAt(position).words.map(folded);
      return coanchors.split(" ").every((word) => words.includes(folded(word)));
    };
    return [...positionsOf(uses.filter(fits))].filter((position) => !coanchors || hasCoanchors(position));
  });
  return Uint32Array.from(new Set(positions)).sort();
}

function familyCell(row) {
  const member = ([tree, count]) => {
    const { picture, buttons } = drawn(tree);
    const line = html("span", {}, linkTo(tree), ` ×${number(count)}`);
    return html("div", {}, picture, html("div", { class: "aside tools" }, line, buttons));
  };
  const { lemmas } = row.whole ?? row;
  const sought = row.lemmas === lemmas ? [] : row.lemmas.map((lemma) => lemma.name);
  return [
    unfolding("members", row.members, member, 4, 12),
    wordsCell(ranked(lemmas.map(({ name, times }) => [name, times])), sought),
    examplesCell(row, positionsInFamily(row)),
  ];
}

function addFamilies() {
  for (const family of families) family.members = membersOf(family.uses);
  const lines = ({ name }) => name.split(/ (?=\S+:)/).map((part) => html("span", {}, `${clip(part)} `));
  addTable("families", {
    rows: families,
    none: "None: the rules describe no families, or the corpus has no verbs.",
    search: searchFamilies,
    explain: (found, query) => wordRemark(found, query, "in", "family", "families"),
    columns: [
      { name: "Family", style: "family", key: (row) => row.name, cell: lines },
      numbers("Uses", (row) => row.times, timesCell),
      numbers("Trees", (row) => row.members.length),
      { name: "Trees, lemmas and sentences", style: "prose", cell: familyCell },
    ],
  });
}
