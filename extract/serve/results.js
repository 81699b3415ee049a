// Shows the replies to one request as they come, and offers their downloads. Needs views.js.
"use strict";

const Results = (() => {
  const ENDINGS = { bracket: "mrg", tigerxml: "tiger.xml", ftbxml: "ftb.xml" };
  /** The server's messages name options of the commands. These have a field, with the same id. */
  const FIELDS = /--(encoding|column|input)\b/;
  const NONE = -1;
  /** What the user has chosen to see. `sentence` and `other` are indices into `sentences`. */
  const chosen = {
    sentence: 0,
    other: NONE,
    word: 0,
    format: "bracket",
    plotted: ["surprisal", "verification"],
  };
  let fileName, total, sentences, trees, table;

  /** Clears the results, for those of a file with this name, or of typed text. */
  function begin(name) {
    [fileName, total, sentences, trees, table] = [name, 0, [], {}, null];
    for (const id of ["problems", "sentences", "sentence"]) byId(id).replaceChildren();
    byId("other").replaceChildren(new Option("no other", NONE));
    byId("results").hidden = true;
  }

  /** Takes one `Reply` of replies.py. */
  function take(reply) {
    reply.problems?.forEach(complain);
    total = reply.total ?? total;
    if (reply.table) {
      table ??= { columns: reply.table.cells[0], text: "" };
      table.text += reply.table.text;
    }
    for (const [format, more] of Object.entries(reply.trees ?? {})) {
      const text = more.text === null ? null : (trees[format]?.text ?? "") + more.text;
      trees[format] = { ...more, text };
    }
    if (reply.sentence) addSentence({ ...reply.sentence, cells: reply.table?.cells });
    if (reply.trees) offerDownloads();
  }

  function complain({ line, why }) {
    const place = [fileName, line && `line ${line}`].filter(Boolean).join(", ");
    const link = (id) => {
      const label = byId(id).labels[0].firstChild.data.trim();
      return html("button", { class: "link", click: () => byId(id).focus() }, `“${label}”`);
    };
    // Splitting leaves the names of the fields at the odd places.
    const message = why.split(FIELDS).map((piece, i) => (i % 2 ? link(piece) : piece));
    byId("problems").append(html("li", {}, place && html("b", {}, `${place}: `), message));
  }

  function addSentence(sentence) {
    const index = sentences.push(sentence) - 1;
    const note = sentence.outcome === "fragments" ? " (fragments)" : "";
    const label = `${sentence.number}${note}: ${sentence.words.join(" ")}`;
    for (const id of ["sentences", "other"]) byId(id).append(new Option(label, index));
    byId("sentences").parentNode.hidden = total === 1;
    byId("other").parentNode.hidden = total === 1 || !table;
    byId("results").hidden = false;
    if ([0, chosen.sentence, chosen.other].includes(index)) showSentence();
  }

  function showSentence() {
    // While the chosen sentences have not arrived, the first is shown alone.
    const index = chosen.sentence in sentences ? chosen.sentence : 0;
    const other = chosen.other === index ? undefined : sentences[chosen.other];
    byId("sentences").value = index;
    byId("other").value = other ? chosen.other : NONE;
    const context = { other, columns: table?.columns, chosen };
    byId("sentence").replaceChildren(...sentenceViews(sentences[index], context));
  }

  function offerDownloads() {
    const menu = byId("format");
    if (!menu.length) menu.append(...Object.keys(trees).map((name) => new Option(name)));
    menu.value = chosen.format;
    byId("download").disabled = !trees[chosen.format].text;
    byId("notes").textContent = trees[chosen.format].notes.join(" · ");
    byId("download-table").hidden = !table;
  }

  /** Goes back to the first word of the first sentence. Two sentences are taken for a pair. */
  function rewind(count) {
    Object.assign(chosen, { sentence: 0, other: count === 2 ? 1 : NONE, word: 0 });
  }

  byId("sentences").addEventListener("change", ({ target }) => {
    const index = Number(target.value);
    if (index === chosen.other) chosen.other = chosen.sentence;
    Object.assign(chosen, { sentence: index, word: 0 });
    showSentence();
  });
  byId("other").addEventListener("change", ({ target }) => {
    chosen.other = Number(target.value);
    showSentence();
  });
  byId("format").addEventListener("change", ({ target }) => {
    chosen.format = target.value;
    offerDownloads();
  });
  byId("download").addEventListener("click", () => {
    const { text, ending } = trees[chosen.format];
    Save.text(`trees.${ENDINGS[chosen.format] ?? chosen.format}`, text + ending);
  });
  byId("download-table").addEventListener("click", () =>
    Save.text("surprisal.tsv", table.text, "text/tab-separated-values"),
  );

  return { chosen, begin, take, rewind, progress: () => ({ done: sentences.length, total }) };
})();
