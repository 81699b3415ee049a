// Keeps the views of a page's tables in its address and its history.
//
// A view has a query `q`, a `kind`, a `sort`, a `page` and its number of `rows`. The address names
// the view that was changed last, as in #q=gives&in=predictions. Each entry of the history also
// holds those of the other tables, so that Back and a reload restore the whole page.
"use strict";

const Address = (() => {
  const tables = new Map(); // Each has a `view`, can `show` another, and begins at its `top`.
  const firstName = () => tables.keys().next().value; // This table need not be named.
  let isTyping = false;

  /** Reads the address. One that was typed by hand may have a bare + or & in its query. */
  function read(fragment) {
    const escaped = fragment.replace(/\+|&(?!\w+=)/g, encodeURIComponent);
    return Object.fromEntries(new URLSearchParams(escaped));
  }

  function write(name, view) {
    const fields = Object.entries(view).filter(([, value]) => value);
    if (!fields.length) return name;
    if (name !== firstName()) fields.push(["in", name]);
    return String(new URLSearchParams(fields)).replaceAll("+", "%20");
  }

  const views = () => Object.fromEntries([...tables].map(([name, { view }]) => [name, view]));

  /** Notes that a table has changed. All the letters of one query make one entry of the history. */
  function record(name, byTyping = false) {
    const method = byTyping && isTyping ? "replaceState" : "pushState";
    history[method](views(), "", `#${write(name, tables.get(name).view)}`);
    isTyping = byTyping;
  }

  /** Gives the table that the address names, and its view. A section's id names none. */
  function named(fragment) {
    const { in: name = firstName(), ...view } = read(fragment);
    return { table: fragment.includes("=") ? tables.get(name) : null, view };
  }

  /** Begins to follow the address. `expand` may turn a short fragment into that of a view. */
  function start(expand) {
    const fragment = () => expand(location.hash.slice(1));
    const follow = () => {
      const { table, view } = named(fragment());
      const earlier = history.state ?? {};
      for (const name in earlier) tables.get(name)?.show(earlier[name]);
      table?.show(view);
      history.replaceState(views(), "");
      isTyping = false;
    };
    const scroll = () => {
      const place = named(fragment()).table?.top ?? (fragment() && byId(fragment()));
      if (place) place.scrollIntoView();
    };
    addEventListener("popstate", ({ state }) => {
      follow();
      if (!state) scroll(); // To an earlier entry, the browser scrolls back by itself.
    });
    // A link to the present address makes no new entry.
    addEventListener("click", ({ target }) => {
      if (target.closest("a")?.href === location.href) scroll();
    });
    follow();
    scroll();
  }

  return { tables, record, start, endTyping: () => (isTyping = false) };
})();
