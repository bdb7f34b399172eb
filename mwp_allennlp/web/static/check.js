// Check: a pasted or uploaded key, with the rows that differ first. An answer can be typed in, and is checked again.

import { post, upload } from "./api.js";
import { byId, copyOf, counted, element, limit, onFile, onSubmit, reveal, stepItem, typeset, whileBusy } from "./dom.js";
import { keepForm } from "./storage.js";

const VERDICTS = { differs: "Differs", unsure: "Unsure", agrees: "Agrees" };
const form = byId("check-form");
const alert = byId("check-error");
const list = byId("marked-rows");
const progress = byId("check-progress");
let rows = []; // each { id, text, answer } and then its result, or { id, fault }

const verdictOf = (row) => row.result?.record.verdict ?? "unsure";

async function mark(batch) {
  const { results } = await post("check", { rows: batch.map(({ text, answer }) => ({ text, answer })) });
  batch.forEach((row, place) => (row.result = results[place]));
}

async function checkKey(reading, source) {
  byId("marks").hidden = true;
  const key = await reading;
  const readable = key.rows.filter((row) => !row.fault);
  byId("no-marks").hidden = true;
  byId("marks-heading").textContent = `Checking ${counted(key.rows.length, "problem")}…`;
  byId("marks-note").textContent = key.note && `${key.note} You can also type them in below.`;
  byId("tally").replaceChildren();
  list.replaceChildren();
  Object.assign(progress, { hidden: false, value: 0, max: readable.length || 1 });
  byId("marks").hidden = false;
  reveal(byId("marks-heading"));
  try {
    for (let start = 0; start < readable.length; start += limit("rowsAtATime")) {
      await mark(readable.slice(start, start + limit("rowsAtATime")));
      progress.value = start + limit("rowsAtATime");
    }
  } catch (error) {
    byId("marks").hidden = true;
    throw error;
  }
  const order = Object.keys(VERDICTS);
  rows = key.rows.sort((a, b) => order.indexOf(verdictOf(a)) - order.indexOf(verdictOf(b)));
  progress.hidden = true;
  byId("marks-heading").textContent = `${counted(rows.length, "problem")} ${source}`;
  list.replaceChildren(...rows.map(markedRow));
  showTally();
  reveal(byId("marks-heading"));
}

function showTally() {
  const counts = Object.keys(VERDICTS).map((verdict) => [verdict, rows.filter((row) => verdictOf(row) === verdict).length]);
  const badges = counts.filter(([, count]) => count).map(([verdict, count]) => element("span", `${VERDICTS[verdict]}: ${count}`, `badge ${verdict}`));
  byId("tally").replaceChildren(...badges);
}

function markedRow(row) {
  const item = copyOf("marked");
  const given = item.querySelector(".given");
  item.querySelector(".number").textContent = `${row.id}.`;
  item.querySelector(".compared").hidden = Boolean(row.fault);
  given.value = row.answer ?? "";
  given.setAttribute("aria-label", `Given answer to problem ${row.id}`);
  given.addEventListener("change", async () => {
    row.answer = given.value;
    await mark([row]).catch((error) => Object.assign(row, { result: null, fault: error.message }));
    showResult(item, row);
    showTally();
  });
  showResult(item, row);
  return item;
}

function showResult(item, row) {
  const part = (name) => item.querySelector(name);
  const { text_html, answer_html = "", hint_html = "", reason = row.fault, steps = [] } = row.result ?? {};
  const verdict = verdictOf(row);
  Object.assign(part(".badge"), { textContent: VERDICTS[verdict], className: `badge ${verdict}` });
  if (text_html) typeset(part(".text"), text_html);
  else part(".text").textContent = row.text ?? "This problem could not be read.";
  typeset(part(".answer"), answer_html);
  part(".solvers").hidden = !answer_html;
  if (verdict === "unsure") part(".why").textContent = reason;
  else typeset(part(".why"), hint_html);
  part("details").hidden = !steps.length || verdict === "agrees";
  part(".steps").replaceChildren(...steps.map(stepItem));
}

const checkFile = (file) => whileBusy(byId("choose-key"), alert, () => checkKey(upload("uploaded-key", file), `in ${file.name}`));

/** A file may be dropped anywhere on this part; the browser would otherwise leave the page to show it. */
function acceptDrops() {
  for (const type of ["dragover", "dragleave", "drop"]) {
    addEventListener(type, (event) => {
      if (byId("check-part").hidden || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      byId("drop").classList.toggle("ready", type === "dragover");
      if (type === "drop") checkFile(event.dataTransfer.files[0]);
    });
  }
}

export function startCheck() {
  keepForm(form);
  onSubmit(form, (button) => whileBusy(button, alert, () => checkKey(post("pasted-key", { text: byId("check-text").value }), "checked")));
  byId("check-example").addEventListener("click", ({ currentTarget }) => {
    byId("check-text").value = currentTarget.dataset.text;
    form.requestSubmit(byId("check-button"));
  });
  byId("choose-key").addEventListener("click", () => byId("key-file").click());
  onFile(byId("key-file"), checkFile);
  acceptDrops();
}
