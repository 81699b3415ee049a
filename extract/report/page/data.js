// Unpacks what data.py wrote, and links it up. See concordance.py for the uses and the text.
"use strict";

async function unpack(base64) {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

const data = await unpack(byId("data").textContent);
const { supertags, predictions, families } = data;

const sum = (items, amount) => items.reduce((total, item) => total + amount(item), 0);
const timesOf = (uses) => sum(uses, (use) => use.count);

const nodeOf = (top) => (typeof top === "number" ? data.nodes[top] : top);

/** Moves the items that pass a test to the front. */
function firstThose(items, test) {
  return [...items.filter(test), ...items.filter((item) => !test(item))];
}

/** Adds up pairs of [key, count] that have one key, and puts the highest count first. */
function ranked(pairs) {
  const totals = new Map();
  for (const [key, count] of pairs) totals.set(key, (totals.get(key) ?? 0) + count);
  return [...totals].sort(([, a], [, b]) => b - a);
}

const withSupertags = (pairs) => ranked(pairs.map(([index, count]) => [supertags[index], count]));

// Each supertag, prediction and family gets its `uses`, and how many `times` those occur.
const rowsWithUses = [...supertags, ...predictions, ...families];
for (const row of rowsWithUses) row.uses = [];
const uses = data.uses.words.map((word, index) => {
  const supertag = supertags[data.uses.supertags[index]];
  const use = { word, supertag, count: data.uses.beyondText[index] ?? 0, positions: [] };
  supertag.uses.push(use);
  families[data.uses.families[index]]?.uses.push(use);
  const entries = predictions[data.uses.predictions[index]]?.entries ?? [];
  for (const entry of entries) predictions[entry].uses.push(use);
  return use;
});
data.text.forEach((index, position) => uses[index].positions.push(position));
for (const use of uses) use.count += use.positions.length;
for (const row of rowsWithUses) row.times = timesOf(row.uses);

const starts = [0]; // Each sentence begins at this position of the text.
for (const length of data.sentences.lengths) starts.push(starts.at(-1) + length);

for (const family of families) family.lemmas = [];
for (const [lemma, coanchors, family, forms, counts] of data.lemmas) {
  const [name, members] = [`${lemma} ${coanchors}`.trim(), withSupertags(counts)];
  const times = sum(members, ([, count]) => count);
  families[family].lemmas.push({ name, coanchors, forms, members, times });
}

/** Lists the positions in the text at which any of these uses stand, in their order. */
function positionsOf(uses) {
  const positions = [];
  for (const use of new Set(uses)) for (const position of use.positions) positions.push(position);
  return new Uint32Array(positions).sort();
}

/** Finds the sentence that has a position of the text. The word there is `words[at]`. */
function sentenceAt(position) {
  let [first, last] = [0, starts.length - 1];
  while (first < last) {
    const middle = Math.ceil((first + last) / 2);
    if (starts[middle] <= position) first = middle;
    else last = middle - 1;
  }
  const [start, end] = starts.slice(first, first + 2);
  const { ids, files, lines } = data.sentences;
  const words = data.text.slice(start, end).map((use) => uses[use].word);
  return { id: ids[first], file: files[first], line: lines[first], words, at: position - start };
}
