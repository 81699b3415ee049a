// The form: what is to be parsed, and how. A chosen file takes the place of the typed text.
"use strict";

const Form = (() => {
  const FIELDS = ["text", "model", "input", "column", "encoding"];
  const MAX_BYTES = Number(byId("form").dataset.maxBytes);
  /** The file's `name`, and its `content` in Base64, which can be kept for a reload. */
  let file = null;

  /** Gives the settings, as plain data. */
  function read() {
    const settings = Object.fromEntries(FIELDS.map((id) => [id, byId(id).value]));
    return { ...settings, file, modelName: byId("model").selectedOptions[0].text };
  }

  /** Brings back earlier settings. If their model is no longer offered, the first one is chosen. */
  function restore(settings) {
    for (const id of FIELDS) byId(id).value = settings[id];
    if (byId("model").selectedIndex < 0) byId("model").selectedIndex = 0;
    setFile(settings.file);
  }

  function setFile(chosen) {
    file = chosen;
    byId("text").hidden = Boolean(file);
    byId("chosen-file").hidden = !file;
    byId("file-name").textContent = file?.name ?? "";
  }

  function checkSize(blob) {
    if (blob.size <= MAX_BYTES) return;
    const name = blob.name ?? "The text";
    throw new Error(`${name} is larger than the limit of ${number(MAX_BYTES)} bytes.`);
  }

  /** Reads a `File`, which is parsed from now on. It fails with a message for the user. */
  async function choose(chosen) {
    checkSize(chosen);
    const bytes = new Uint8Array(await chosen.arrayBuffer());
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    if (chosen.name !== file?.name) byId("encoding").value = ""; // It was another file's.
    setFile({ name: chosen.name, content });
  }

  /** Gives the `url` and the `body` to post for some settings. */
  function requestFor({ text, file, model, input, column, encoding }) {
    const query = { model, input, column: column.trim(), encoding: "utf-8" };
    if (file) Object.assign(query, { name: file.name, encoding: encoding.trim() });
    const content = file ? Uint8Array.from(atob(file.content), (c) => c.charCodeAt(0)) : text;
    const body = new Blob([content]);
    checkSize(body);
    return { url: `parse?${new URLSearchParams(query)}`, body };
  }

  byId("upload").addEventListener("click", () => byId("file").click());
  byId("remove-file").addEventListener("click", () => {
    setFile(null);
    byId("column").value = ""; // Otherwise the text would be read as a table.
    byId("text").focus();
  });
  byId("text").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    byId("form").requestSubmit();
  });

  return { read, restore, choose, requestFor };
})();
