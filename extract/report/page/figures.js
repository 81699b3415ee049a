// The plots of the report. Needs plot.js and save.js.
"use strict";

function drawPlots({ words, spectrum, supertagGrowth, predictionGrowth, coverage, ...counts }) {
  const { linear, logarithmic, lines, histogram } = Plot;
  const show = (id, isPossible, draw, why = "No sentence was converted.") => {
    const plot = isPossible ? draw() : html("p", { class: "none" }, why);
    byId(id).prepend(plot);
    if (isPossible) byId(id).querySelector("figcaption").append(Save.svgButton(id, plot));
  };

  let rank = 0;
  const steps = spectrum.flatMap(([uses, trees]) => [
    [rank + 1, uses],
    [(rank += trees), uses],
  ]);
  show("rank", words, () =>
    lines(
      { title: "rank", ...logarithmic(rank) },
      { title: "uses", ...logarithmic(spectrum[0][0]) },
      [{ points: steps }],
    ),
  );
  const most = Math.max(rank, predictionGrowth.at(-1)[1]);
  show("growth", words, () =>
    lines({ title: "words", ...linear(0, words) }, { title: "trees", ...linear(0, most) }, [
      { points: supertagGrowth, name: "supertags" },
      { points: predictionGrowth, name: "prediction trees" },
    ]),
  );

  const points = Object.entries(coverage).map(([cutoff, share]) => [+cutoff, share]);
  const cutoffs = points.map(([cutoff]) => cutoff);
  const describe = (cutoff, share) => `cut-off ${cutoff}: ${share.toFixed(2)}%`;
  const drawCoverage = () =>
    lines(
      { title: "frequency cut-off", ...logarithmic(cutoffs.at(-1), cutoffs) },
      { title: "% of words", ...linear(Math.min(points.at(-1)[1], 99), 100) },
      [{ points, describe }],
    );
  show("coverage", coverage[1] !== null, drawCoverage, "Too few sentences to hold any out.");

  show("at-once", words, () => histogram(counts.atOnce, "trees", "word"));
  show("pending", words, () => histogram(counts.pending, "open predictions", "word"));
  const drawDistances = () => histogram(counts.distance, "words between", "prediction");
  show("distance", Object.keys(counts.distance).length, drawDistances, "No word predicts a tree.");
}
