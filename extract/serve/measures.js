// The figures of `treegraft surprisal`, as plots and as its table. Needs curves.js and viewer.js.
"use strict";

/** Makes the table for some sentences. It has whatever `columns` the command writes. */
function measuresTable(columns, sentences) {
  const rows = sentences.flatMap(({ cells }) => cells);
  const isNumeric = (column) => rows.every((texts) => /^(-?[\d.]+|NA)$/.test(texts[column]));
  const styles = columns.map((_, column) => (isNumeric(column) ? "figure" : ""));
  styles[columns.indexOf("word")] = "token";
  const row = (tag, texts, isUnknown) => {
    const cells = texts.map((text, i) => html(tag, { class: styles[i] }, text));
    return html("tr", { class: isUnknown ? "of-unknown" : "" }, cells);
  };
  const body = ({ cells, steps }) =>
    html("tbody", {}, cells.map((texts, position) => row("td", texts, steps[position].unknown)));
  const heading = html("thead", {}, row("th", columns));
  const table = html("table", { class: "rows" }, heading, sentences.map(body));
  return filled(scrollingFrame("The table"), { id: "table" }, [table]);
}

/** Makes the part of the page. It plots the measures in `chosen.plotted`, and keeps that list. */
function measuresView(sentence, { other, columns, chosen }) {
  const sentences = other ? [sentence, other] : [sentence];
  const choices = byId("measure-choices").content.firstElementChild.cloneNode(true);
  const boxes = [...choices.querySelectorAll("input")];
  const meanings = html("ul", { class: "aside meanings" });
  const viewer = makeViewer({ name: `measures-${sentence.number}`, label: "The plots" });

  function draw() {
    const ticked = boxes.filter((box) => box.checked);
    chosen.plotted = ticked.map((box) => box.name);
    viewer.element.hidden = !ticked.length;
    const measures = ticked.map(({ name, dataset }) => ({ name, title: dataset.title }));
    viewer.show(plotCurves(sentences, measures));
    const explain = (box) => html("li", {}, html("b", {}, `${box.name}: `), box.parentNode.title);
    meanings.replaceChildren(...ticked.map(explain));
  }

  for (const box of boxes) box.checked = chosen.plotted.includes(box.name);
  choices.addEventListener("change", draw);
  draw();
  const key = byId("plot-key").content.cloneNode(true);
  return [choices, viewer.element, meanings, key, measuresTable(columns, sentences)];
}
