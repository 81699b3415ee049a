// Sends the form, says how the parse stands, and keeps it all for a reload. Needs form.js and
// results.js.
"use strict";

const STORAGE_KEY = `treegraft ${document.documentElement.dataset.version}`;
let request = new AbortController();
/** The results on the page: the `settings` that were sent, and the server's `replies`. */
let shown = null;

/** Posts the settings, and yields the replies. It fails with a message for the user. */
async function* repliesTo(settings, signal) {
  const { url, body } = Form.requestFor(settings);
  const response = await fetch(url, { method: "POST", body, signal }).catch(() => {
    throw new Error("There is no answer. Is treegraft serve still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  // A connection that breaks is treated like one that ends too early.
  const read = () => reader.read().catch(() => ({ done: true }));
  for (let rest = "", piece; !(piece = await read()).done; ) {
    const lines = (rest + piece.value).split("\n");
    rest = lines.pop();
    for (const reply of lines.map((line) => JSON.parse(line))) {
      yield reply;
      if (reply.ends) return;
    }
  }
  throw new Error("The server stopped before the end. What it has finished can be downloaded.");
}

/** Parses. The old results stay until new ones come. `isRepeat` keeps the user's place in them. */
async function parse(settings, isRepeat = false) {
  request.abort();
  const { signal } = (request = new AbortController());
  byId("failure").textContent = "";
  showStatus(true);
  let isFirst = true;
  try {
    for await (const reply of repliesTo(settings, signal)) {
      if (signal.aborted) break;
      if (isFirst) {
        beginResults(settings);
        if (!isRepeat) Results.rewind(reply.total);
        isFirst = false;
      }
      take(reply);
      showStatus(true);
    }
  } catch (error) {
    if (!signal.aborted) byId("failure").textContent = error.message;
  }
  if (!signal.aborted) showStatus(false);
}

function beginResults(settings) {
  shown = { settings, replies: [] };
  Results.begin(settings.file?.name);
  markIfStale();
}

function take(reply) {
  shown.replies.push(reply);
  Results.take(reply);
}

/** Says how many sentences the results have, and what they are from. */
function showStatus(isBusy) {
  const status = byId("status");
  const { done, total } = shown ? Results.progress() : {};
  status.setAttribute("aria-busy", isBusy);
  status.textContent = isBusy ? "Parsing… " : "";
  if (!done) return;
  const { file, modelName } = shown.settings;
  const count = `${done < total ? `${done} of ` : ""}${counted(total, "sentence")}`;
  status.append(`Parsed ${count}${file ? ` from ${file.name}` : ""} with ${modelName}.`);
}

function markIfStale() {
  const isStale = shown !== null && JSON.stringify(shown.settings) !== JSON.stringify(Form.read());
  byId("stale").hidden = !isStale;
}

/** Keeps the page in the tab's own storage. Results that do not fit there will be parsed again. */
function remember() {
  const state = { form: Form.read(), chosen: Results.chosen, shown };
  sessionStorage.removeItem(STORAGE_KEY);
  for (const kept of [state, { ...state, shown: shown && { ...shown, replies: [] } }]) {
    try {
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(kept));
      return;
    } catch (error) {
      if (error.name !== "QuotaExceededError") throw error;
    }
  }
}

function recall() {
  const state = JSON.parse(sessionStorage.getItem(STORAGE_KEY));
  if (!state) return;
  Form.restore(state.form);
  Object.assign(Results.chosen, state.chosen);
  if (!state.shown) return;
  const { settings, replies } = state.shown;
  beginResults(settings);
  replies.forEach(take);
  showStatus(false);
  // They may have been cut short, by the reload or by the server, or have been too large to keep.
  if (!replies.at(-1)?.ends) parse(settings, true);
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  byId("parse").focus(); // This frees the arrow keys.
  parse(Form.read());
});
byId("file").addEventListener("change", async ({ target }) => {
  try {
    await Form.choose(target.files[0]);
    byId("form").requestSubmit();
  } catch (error) {
    byId("failure").textContent = error.message;
  }
  target.value = ""; // Otherwise the same file could not be chosen again.
});
for (const change of ["input", "click"]) byId("form").addEventListener(change, markIfStale);
// The page is hidden before a reload, and before the browser may discard its tab.
document.addEventListener("visibilitychange", () => document.hidden && remember());
recall();
