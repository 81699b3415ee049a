// A table that can be searched and sorted. Only one page of it is ever drawn. Needs address.js.
"use strict";

/**
 * Appends the table to the element with the id `name`.
 *
 * - Each of the `columns` has a `name` and a `cell(row)`. A `key(row)` makes it sortable, and a
 *   `style` gives its cells a class.
 * - The `rows` come in their first order. The text `none` stands in place of a table without any.
 * - `search` takes the rows and a query, and returns those that match. `explain` takes those and
 *   the query, and may say something about them.
 * - `kinds` names subsets of the rows, each with its test.
 */
function addTable(name, { columns, rows, none, search, explain, kinds = {} }) {
  const parent = byId(name);
  if (!rows.length) return parent.append(html("p", { class: "none" }, none));
  const SIZES = [10, 50, 250];
  const collator = new Intl.Collator("en", { numeric: true });
  const table = { view: null, show };

  /** Draws a view. Its `sort` is a column's name, after a minus if the order is descending. */
  function show({ q = "", kind = "", sort = "", page = "", rows: size = "" }) {
    const view = { q, kind: Object.hasOwn(kinds, kind) ? kind : "", sort, page, rows: size };
    if (JSON.stringify(view) === JSON.stringify(table.view)) return;
    table.view = view;
    if (box.value.trim() !== q) box.value = q;
    kindMenu.value = view.kind;
    sizeMenu.value = SIZES.includes(Number(size)) ? size : "";
    const ofKind = view.kind ? rows.filter(kinds[kind]) : rows;
    const found = q ? search(ofKind, q) : ofKind;
    const said = q && explain?.(found, q);
    remark.textContent = said ? `${view.kind && `Of the kind “${kind}”: `}${said}` : "";
    printed.textContent = [q && `Search: ${q}`, view.kind && `Kind: ${kind}`]
      .filter(Boolean)
      .join(" · ");
    drawPage(sorted(found, sort), Number(page), Number(sizeMenu.value) || SIZES[0]);
  }

  function sorted(found, sort) {
    const isDescending = sort.startsWith("-");
    const column = columns.find(({ name, key }) => key && name === sort.replace(/^-/, ""));
    headings.forEach((heading, index) => {
      if (columns[index] !== column) heading.removeAttribute("aria-sort");
      else heading.setAttribute("aria-sort", isDescending ? "descending" : "ascending");
    });
    if (!column) return found;
    const compare = column.numeric ? (a, b) => a - b : collator.compare;
    const sign = isDescending ? -1 : 1;
    return found.toSorted((a, b) => sign * compare(column.key(a), column.key(b)));
  }

  function drawPage(found, wanted, size) {
    const pages = Math.ceil(found.length / size);
    const page = Math.max(Math.min(Math.floor(wanted) || 1, pages), 1);
    const first = (page - 1) * size;
    const shown = found.slice(first, first + size);
    const cells = (row) =>
      columns.map((column) => html("td", { class: styleOf(column) }, column.cell(row)));
    body.replaceChildren(...shown.map((row) => html("tr", {}, cells(row))));
    status.textContent = shown.length
      ? `${number(first + 1)}–${number(first + shown.length)} of ${number(found.length)}`
      : "Nothing matches.";
    Object.assign(previous, { value: page - 1, disabled: page === 1 });
    Object.assign(next, { value: page + 1, disabled: page >= pages });
  }

  /** Does what the user has asked for. Any change but that of the page leads to the first page. */
  function change(fields, byTyping) {
    show({ ...table.view, page: "", ...fields });
    Address.record(name, byTyping);
    if (controls.getBoundingClientRect().top < 0) controls.scrollIntoView();
  }

  function styleOf(column) {
    return column.numeric ? "numeric" : (column.style ?? "");
  }

  function heading(column) {
    const [up, down] = [column.name, `-${column.name}`];
    const [first, second] = column.numeric ? [down, up] : [up, down];
    const click = () => change({ sort: table.view.sort === first ? second : first });
    const label = column.key ? html("button", { click }, column.name) : column.name;
    return html("th", { scope: "col", class: styleOf(column) }, label);
  }

  /** Makes a menu for a field of the view. Its first option is the default, which has no value. */
  function menu(label, field, values, text) {
    const option = (value, index) => html("option", { value: index ? value : "" }, text(value));
    const choose = (event) => change({ [field]: event.target.value });
    return html("select", { "aria-label": label, change: choose }, values.map(option));
  }

  const box = html("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search",
    autocapitalize: "off",
    spellcheck: "false",
    input: () => change({ q: box.value.trim() }, true),
    change: Address.endTyping,
  });
  const kindMenu = menu("Kind", "kind", ["all kinds", ...Object.keys(kinds)], String);
  const sizeMenu = menu("Rows per page", "rows", SIZES, (size) => `${size} rows`);
  const turn = (event) => change({ page: event.target.value });
  const [previous, next] = ["Previous", "Next"].map((text) =>
    html("button", { click: turn }, text),
  );
  const [headings, body] = [columns.map(heading), html("tbody")];
  const [remark, printed] = ["remark", "printed"].map((style) => html("p", { class: style }));
  const status = html("span", { role: "status" });
  const controls = html("div", { class: "controls" }, box, kindMenu.length > 1 && kindMenu);
  parent.append(
    controls,
    printed,
    remark,
    html("table", { class: "rows" }, html("thead", {}, html("tr", {}, headings)), body),
    html("div", { class: "pager" }, status, rows.length > SIZES[0] && [sizeMenu, previous, next]),
  );
  table.top = controls;
  Address.tables.set(name, table);
  show({});
}

/** Makes a column of numbers. */
function numbers(name, key, cell = (row) => number(key(row))) {
  return { name, key, cell, numeric: true };
}
