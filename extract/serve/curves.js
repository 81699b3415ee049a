// Plots of measures over the words of one sentence, or of two. Needs plot.js and steps.js.
"use strict";

const plotCurves = (() => {
  // These are in pixels.
  const LEFT = 44; // The room for an axis's numbers.
  const [TITLE, HEIGHT, LINE, BELOW] = [26, 130, 18, 26]; // The parts of a panel, from the top.
  const [LETTER, PADDING, NARROWEST] = [7.5, 12, 52]; // These give the width of a word's column.

  /**
   * Gives each word of two sentences a column, so that as many equal words as possible share one.
   * "The horse fell" and "The horse that ran fell" get [0, 1, 4] and [0, 1, 2, 3, 4].
   */
  function align(first, second) {
    const [a, b] = [first, second].map((words) => words.map((word) => word.toLowerCase()));
    // shared[i][j] is the most words that a from i on and b from j on can share.
    const shared = Array.from({ length: a.length + 1 }, () => Array(b.length + 1).fill(0));
    for (let i = a.length - 1; i >= 0; i--) {
      for (let j = b.length - 1; j >= 0; j--) {
        const skipping = Math.max(shared[i + 1][j], shared[i][j + 1]);
        shared[i][j] = a[i] === b[j] ? shared[i + 1][j + 1] + 1 : skipping;
      }
    }
    const [ofA, ofB] = [[], []];
    for (let column = 0; ofA.length < a.length || ofB.length < b.length; column++) {
      const [i, j] = [ofA.length, ofB.length];
      // Different words share a column too, unless one of them must wait for its equal.
      const passes = (restA, restB) => shared[restA]?.[restB] === shared[i][j];
      if ((i < a.length && a[i] === b[j]) || passes(i + 1, j + 1)) {
        ofA.push(column);
        ofB.push(column);
      } else (passes(i + 1, j) ? ofA : ofB).push(column);
    }
    return [ofA, ofB];
  }

  /** Gives the `xs` of each sentence's words, in columns wide enough for them, and the `width`. */
  function placeWords(sentences) {
    const columns = align(sentences[0].words, sentences[1]?.words ?? []);
    const widths = [];
    for (const [i, { words }] of sentences.entries()) {
      for (const [position, word] of words.entries()) {
        const column = columns[i][position];
        widths[column] = Math.max(widths[column] ?? NARROWEST, word.length * LETTER + PADDING);
      }
    }
    let width = LEFT;
    const middles = widths.map((own) => (width += own) - own / 2);
    return { xs: columns.map((own) => own.map((column) => middles[column])), width };
  }

  /** Draws one sentence's line and dots, and its words in a row of their own under the axis. */
  function series({ number: sentence, words, steps }, index, xs, measure, yOf) {
    const y = TITLE + HEIGHT + (index + 1) * LINE;
    const points = [];
    const marks = steps.map(({ figures, unknown }, position) => {
      const [x, value] = [xs[position], figures[measure]];
      const style = unknown ? "unknown" : "known";
      const word = Plot.text(`word ${style}`, x, y, "middle", words[position]);
      if (value === undefined) return word;
      points.push([x, yOf(value)]);
      const title = svg("title", {}, `${words[position]}: ${value.toFixed(2)}`);
      const dot = svg("circle", { class: style, cx: x, cy: yOf(value), r: 4 }, title);
      // Only the first sentence has its prefix trees on the page.
      if (index === 0) dot.addEventListener("click", () => stepTo(position));
      return [word, dot];
    });
    return svg(
      "g",
      { class: index ? "series second" : "series" },
      svg("polyline", { points: points.join(" ") }),
      Plot.text("name", LEFT - 7, y, "end", `(${sentence})`),
      marks,
    );
  }

  /** Draws one measure, on an axis of its own. */
  function panel(sentences, { name, title }, { xs, width }) {
    const values = sentences.flatMap(({ steps }) => steps.map(({ figures }) => figures[name] ?? 0));
    const finest = values.every(Number.isInteger) ? 1 : 0.01;
    const axis = Plot.linear(Math.min(0, ...values), Math.max(...values), finest);
    const yOf = (value) => +(TITLE + HEIGHT * (1 - axis.at(value))).toFixed(1);
    const grid = axis.ticks.map((tick) => [
      svg("line", { class: "grid", x1: LEFT, x2: width, y1: yOf(tick), y2: yOf(tick) }),
      Plot.text("tick", LEFT - 7, yOf(tick) + 4, "end", number(tick)),
    ]);
    return svg(
      "g",
      { role: "img", "aria-label": `${name} by word` },
      Plot.text("title", 0, 12, "start", title),
      grid,
      // The first sentence comes last, so that its dots lie on top and can be clicked.
      sentences.map((sentence, index) => series(sentence, index, xs[index], name, yOf)).reverse(),
    );
  }

  /** Makes one svg element with a panel for each measure, which has a `name` and a `title`. */
  return function plotCurves(sentences, measures) {
    const places = placeWords(sentences);
    const each = TITLE + HEIGHT + sentences.length * LINE + BELOW;
    const panels = measures.map((measure, i) =>
      filled(panel(sentences, measure, places), { transform: `translate(0 ${i * each})` }, []),
    );
    const [width, height] = [Math.ceil(places.width), measures.length * each];
    const viewBox = `0 0 ${width} ${height}`;
    return svg("svg", { class: "plot curves", width, height, viewBox }, panels);
  };
})();
