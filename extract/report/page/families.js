// The report's table of tree families. Needs cells.js and table.js.
"use strict";

const membersOf = (uses) => ranked(uses.map(({ supertag, count }) => [supertag, count]));
const partWith = (uses) => ({ uses, members: membersOf(uses), times: timesOf(uses) });

/** Gives the part of a family that a lemma has, or else a form. "give" also names "give up". */
function partOfWord(family, query) {
  const start = `${folded(query)} `;
  const sought = family.lemmas.filter(({ name }) => `${folded(name)} `.startsWith(start));
  if (!sought.length) return partWith(usesOfWord(family, query));
  const members = ranked(sought.flatMap((lemma) => lemma.members));
  return { sought, members, times: sum(sought, (lemma) => lemma.times) };
}

/** Finds families by a word or a piece of their name. If that finds none, it tries their trees. */
function searchFamilies(rows, query) {
  const ofWord = narrowed(rows, (family) => partOfWord(family, query));
  const found = followedBy(ofWord, containing((row) => [row.name])(rows, query));
  if (found.length) return firstThose(found, (row) => row.name === query);
  const trees = new Set(describedTrees(supertags, query));
  return narrowed(rows, ({ uses }) => partWith(uses.filter((use) => trees.has(use.supertag))));
}

/** Finds a lemma in the text. A use knows no lemma, so its form, tree and sentence must tell. */
function positionsOfLemma({ forms, members, coanchors }, uses) {
  const fits = ({ word, supertag }) =>
    forms.includes(word.toLowerCase()) && members.some(([tree]) => tree === supertag);
  const hasCoanchors = (position) => {
    const words = sentenceAt(position).words.map(folded);
    return coanchors.split(" ").every((word) => words.includes(folded(word)));
  };
  const positions = [...positionsOf(uses.filter(fits))];
  return coanchors ? positions.filter(hasCoanchors) : positions;
}

function familyCell(row) {
  const member = ([tree, count]) => {
    const { picture, buttons } = drawn(tree);
    const line = html("span", {}, linkTo(tree), ` ×${number(count)}`);
    return html("div", {}, picture, html("div", { class: "aside tools" }, line, buttons));
  };
  const lemmas = ranked(row.lemmas.map(({ name, times }) => [name, times]));
  const names = row.sought?.map((lemma) => lemma.name);
  const positions = row.sought?.flatMap((lemma) => positionsOfLemma(lemma, row.uses));
  return [
    unfolding("members", row.members, member, 4, 12),
    wordsCell(lemmas, names),
    examplesCell(row, positions && Uint32Array.from(new Set(positions)).sort()),
  ];
}

function addFamilies() {
  for (const family of families) family.members = membersOf(family.uses);
  const lines = ({ name }) =>
    name.split(/ (?=\S+:)/).map((part) => html("span", {}, `${clip(part)} `));
  addTable("families", {
    rows: families,
    none: "None: the rules describe no families, or the corpus has no verbs.",
    search: searchFamilies,
    explain: (found, query) =>
      wordRemark(found, query, (rows) => usesIn(rows, "family", "families")),
    columns: [
      { name: "Family", style: "family", key: (row) => row.name, cell: lines },
      numbers("Uses", (row) => row.times, timesCell),
      numbers("Trees", (row) => row.members.length),
      { name: "Trees, lemmas and sentences", style: "prose", cell: familyCell },
    ],
  });
}
