// Line plots and histograms as SVG. Needs dom.js.
"use strict";

const Plot = (() => {
  const WIDTH = 340;
  const HEIGHT = 240;
  const LEFT = 40;
  const RIGHT = WIDTH - 14;
  const TOP = 28;
  const BARS = 9; // The last bar takes all higher values too.
  const compact = new Intl.NumberFormat("en", { notation: "compact" }).format;

  /**
   * An axis has its ticks, and `at`, which takes a value to its share of the length. The ticks are
   * at least `finest` apart.
   */
  function linear(low, high, finest = 1) {
    const least = Math.max((high - low) / 5, finest);
    const power = 10 ** Math.floor(Math.log10(least));
    const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= least);
    const first = Math.floor(low / step) * step;
    const steps = Math.max(Math.ceil((high - first) / step), 1);
    const ticks = Array.from({ length: steps + 1 }, (_, i) => first + i * step);
    return { ticks, at: (value) => (value - first) / (steps * step) };
  }

  function logarithmic(high, ticks) {
    const decades = Math.max(Math.log10(high), 1);
    ticks ??= Array.from({ length: Math.floor(decades) + 1 }, (_, i) => 10 ** i);
    return { ticks, at: (value) => Math.log10(value) / decades };
  }

  function text(style, x, y, anchor, content) {
    return svg("text", { class: style, x, y, "text-anchor": anchor }, content);
  }

  function frame(label, height, ...children) {
    const viewBox = `0 0 ${WIDTH} ${height}`;
    return svg("svg", { class: "plot", role: "img", "aria-label": label, viewBox }, ...children);
  }

  /** Each series has `points` of [x, y]; a `name` labels its end, and `describe` gives it dots. */
  function lines(x, y, series) {
    const bottom = HEIGHT - 38;
    const across = (value) => +(LEFT + x.at(value) * (RIGHT - LEFT)).toFixed(1);
    const up = (value) => +(bottom - y.at(value) * (bottom - TOP)).toFixed(1);
    const grid = y.ticks.map((tick) => [
      svg("line", { class: "grid", x1: LEFT, x2: RIGHT, y1: up(tick), y2: up(tick) }),
      text("tick", LEFT - 7, up(tick) + 4, "end", compact(tick)),
    ]);
    const ticks = x.ticks.map((tick) => [
      svg("line", {
        class: "grid",
        x1: across(tick),
        x2: across(tick),
        y1: bottom,
        y2: bottom + 4,
      }),
      text("tick", across(tick), bottom + 17, "middle", compact(tick)),
    ]);
    const curves = series.map(({ points, name, describe }, index) => {
      const placed = points.map(([a, b]) => [across(a), up(b)]);
      const dot = ([cx, cy], i) =>
        svg("circle", { cx, cy, r: 3.5 }, svg("title", {}, describe(...points[i])));
      // The names stand on either side of their curves, so that they never meet.
      const [endX, endY] = placed.at(-1);
      const nameY = index ? Math.min(endY + 22, bottom - 4) : endY - 7;
      return svg(
        "g",
        { class: index ? "series second" : "series" },
        svg("polyline", { points: placed.join(" "), fill: "none", stroke: "currentColor" }),
        describe && placed.map(dot),
        name && text("name", endX, nameY, "end", name),
      );
    });
    const titles = [
      text("title", 0, 12, "start", y.title),
      text("title", RIGHT, HEIGHT - 4, "end", x.title),
    ];
    return frame(`${y.title} by ${x.title}`, HEIGHT, grid, ticks, titles, curves);
  }

  /** `counts` maps each value from 0 up to its count. The bars show shares. */
  function histogram(counts, title, noun) {
    const bars = [];
    for (const [value, count] of Object.entries(counts)) {
      const index = Math.min(value, BARS - 1);
      bars[index] = (bars[index] ?? 0) + count;
    }
    const heights = Array.from(bars, (count) => count ?? 0);
    const total = heights.reduce((sum, count) => sum + count, 0);
    const [height, bottom] = [150, 112];
    const step = WIDTH / Math.max(heights.length, 5);
    const drawn = heights.map((count, i) => {
      const size = (count / Math.max(...heights)) * (bottom - 18);
      const share = (100 * count) / total;
      const label = count && share < 0.1 ? "<0.1%" : `${share.toFixed(share < 9.95 ? 1 : 0)}%`;
      const bar = { x: (i + 0.12) * step, y: bottom - size, width: 0.76 * step, height: size };
      const middle = (i + 0.5) * step;
      return [
        svg("rect", bar, svg("title", {}, counted(count, noun))),
        text("tick", middle, bottom - size - 5, "middle", label),
        text("tick", middle, bottom + 16, "middle", `${i}${i === BARS - 1 ? "+" : ""}`),
      ];
    });
    const base = svg("line", { class: "grid", x1: 0, x2: WIDTH, y1: bottom, y2: bottom });
    const caption = text("title", WIDTH, height - 4, "end", title);
    return frame(`${noun}s by ${title}`, height, base, drawn, caption);
  }

  return { linear, logarithmic, text, lines, histogram };
})();
