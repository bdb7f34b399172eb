// The dialog for rewording a problem. New words are saved only together with an answer that the teacher has seen.

import { post } from "./api.js";
import { byId, element, onSubmit, typeset, whileBusy } from "./dom.js";
import { changeProblem, preview, sheet, versionCount } from "./sheet.js";

const MESSAGES = {
  agrees: "The solver gets the same value for the new wording.",
  differs: "The answer changes with this wording.",
  unsure: "The solver is unsure of the new wording, so the answer is yours to give.",
};
const dialog = byId("reword-dialog");
const text = byId("new-text");
const alert = byId("reword-error");
let editing; // { problem, version, record }

/** Resolves when the dialog closes: true if a new wording was saved. */
export function reword(problem, number, version) {
  editing = { problem, version, record: problem.records[version % problem.records.length] };
  byId("reword-heading").textContent = `Reword problem ${number}`;
  text.value = editing.record.text;
  typeset(byId("old-answer"), preview.versions[version][number - 1].answer_html);
  alert.textContent = byId("own-answer").value = dialog.returnValue = "";
  showReview(false);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "saved"), { once: true }));
}

function showReview(isShown) {
  byId("review-result").hidden = !isShown;
  byId("review-actions").hidden = isShown;
}

async function review() {
  const asked = { record: editing.record, text: text.value };
  const { outcome, reason, choices } = await post("reword", asked);
  if (asked.record !== editing.record || asked.text !== text.value) return; // it was changed again meanwhile
  byId("review-message").className = `notice ${outcome}`;
  byId("review-message").textContent = `${MESSAGES[outcome]} ${reason}`;
  byId("key-choices").replaceChildren(...choices.map((choice, place) => choiceButton(choice, outcome, place === 0)));
  showReview(true);
  (byId("key-choices").querySelector(".primary") ?? byId("own-answer")).focus();
}

function choiceButton(choice, outcome, isFirst) {
  const button = element("button", "", isFirst && outcome !== "unsure" ? "primary" : "");
  const lead = outcome === "agrees" ? "Save with the answer" : `Save with the ${choice.is_old ? "old" : "new"} answer`;
  typeset(button.appendChild(element("span", "")), `${lead}: ${choice.answer_html}`);
  button.addEventListener("click", () => whileBusy(button, alert, () => save(choice.record)));
  return button;
}

async function save(record) {
  const { problem, version } = editing;
  const old = (place) => problem.records[place % problem.records.length];
  const records = Array.from({ length: versionCount() }, (_, place) => (place === version ? record : old(place)));
  if (!sheet.problems.includes(problem)) throw new Error("The sheet was changed in another tab. Close this, and reword it again.");
  await changeProblem(problem, { ...problem, records });
  dialog.close("saved");
}

async function saveOwnAnswer() {
  const answer = byId("own-answer").value.trim();
  if (!answer) throw new Error("Type the answer first.");
  await save((await post("reword", { record: editing.record, text: text.value, answer })).record);
}

export function startReword() {
  text.addEventListener("input", () => showReview(false));
  onSubmit(byId("reword-form"), (button) => whileBusy(button, alert, review));
  onSubmit(byId("own-answer-form"), (button) => whileBusy(button, alert, saveOwnAnswer));
}
