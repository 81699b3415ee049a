// Keeps the views of a page's tables in its address and its history.
//
// A view has a query `q`, a `kind`, a `sort`, a `page` and its number of `rows`. The address names
// the view that was changed last, as in #q=gives&in=predictions. Each entry of the history also
// holds those of the other tables, so that Back and a reload restore the whole page.
"use strict";

const Address = (() => {
  const tables = new Map(); // Each has its `view`, and can `show` another or `scroll` into sight.
  let isTyping = false;

  /** Reads the address. One that was typed by hand may have a bare + or & in its query. */
  function read(fragment) {
    const escaped = fragment.replace(/\+|&(?!\w+=)/g, encodeURIComponent);
    return Object.fromEntries(new URLSearchParams(escaped));
  }

  function write(name, view) {
    const fields = Object.entries(view).filter(([, value]) => value);
    if (!fields.length) return name;
    const [first] = tables.keys();
    if (name !== first) fields.push(["in", name]);
    return String(new URLSearchParams(fields)).replaceAll("+", "%20");
  }

  const views = () => Object.fromEntries([...tables].map(([name, { view }]) => [name, view]));

  /** Notes that a table has changed. All the letters of one query make one entry of the history. */
  function record(name, byTyping = false) {
    const method = byTyping && isTyping ? "replaceState" : "pushState";
    history[method](views(), "", `#${write(name, tables.get(name).view)}`);
    isTyping = byTyping;
  }

  /** Shows what the address and the history say, and scrolls there. */
  function follow(expand) {
    isTyping = false;
    const fragment = expand(location.hash.slice(1));
    const [first] = tables.keys();
    const { in: name = first, ...view } = read(fragment);
    const table = fragment.includes("=") && tables.get(name);
    for (const [other, { show }] of tables) if (history.state?.[other]) show(history.state[other]);
    if (table) table.show(view);
    history.replaceState(views(), "");
    return () => (table ? table.scroll() : fragment && byId(fragment)?.scrollIntoView());
  }

  /** Begins to follow the address. `expand` may turn a short fragment into that of a view. */
  function start(expand) {
    const go = () => {
      const isReturn = Boolean(history.state); // Then the browser scrolls back by itself.
      const scroll = follow(expand);
      if (!isReturn) scroll();
    };
    addEventListener("popstate", go);
    follow(expand)();
  }

  return { tables, record, start, endTyping: () => (isTyping = false) };
})();
