// Solve: one problem, with its steps shown one at a time and its answer last.

import { post } from "./api.js";
import { byId, onSubmit, reveal, stepItem, toast, typeset, whileBusy } from "./dom.js";
import { startFromSample } from "./make.js";
import { addProblems, checkRoom, sheet } from "./sheet.js";
import { keepForm } from "./storage.js";

const HEADINGS = { solved: "Worked solution", unsure: "The solver is unsure", no_solution: "This problem has no solution" };
const form = byId("solve-form");
const alert = byId("solve-error");
let solution;

async function solve() {
  byId("solution").hidden = true; // an old answer must not stand beside a new problem that fails
  const reply = await post("solve", { text: byId("solve-text").value });
  if (reply.record.status === "error") throw new Error(reply.reason);
  solution = reply;
  const { status } = solution.record;
  byId("no-solution").hidden = true;
  byId("solution").hidden = false;
  byId("solution-heading").textContent = HEADINGS[status];
  typeset(byId("solved-text"), solution.text_html);
  typeset(byId("final-answer"), solution.answer_html);
  byId("unsolved").hidden = status === "solved";
  byId("unsolved-advice").hidden = status !== "unsure";
  byId("unsolved-reason").textContent = solution.reason;
  byId("steps").replaceChildren();
  showSteps(solution.steps.length > 1 ? 1 : 0);
  reveal(byId("solution-heading"));
}

/** Steps are appended, so that a screen reader says only the new ones. */
function showSteps(count) {
  const { steps, record } = solution;
  byId("steps").append(...steps.slice(byId("steps").children.length, count).map(stepItem));
  const isFinished = count >= steps.length;
  byId("stepping").hidden = isFinished;
  byId("next-step").textContent = `Show step ${count + 1} of ${steps.length}`;
  byId("final").hidden = byId("after-steps").hidden = !isFinished || record.status !== "solved";
}

function stepTo(count) {
  showSteps(count);
  (byId("stepping").hidden ? byId("add-solved") : byId("next-step")).focus();
}

async function addToSheet() {
  checkRoom(1);
  await addProblems([{ origin: { like: solution.record.text }, records: [solution.record] }]);
  toast(`Added to your sheet as problem ${sheet.problems.length}.`);
}

export function startSolve() {
  keepForm(form);
  onSubmit(form, (button) => whileBusy(button, alert, solve));
  byId("solve-example").addEventListener("click", ({ currentTarget }) => {
    byId("solve-text").value = currentTarget.dataset.text;
    form.requestSubmit(byId("solve-button"));
  });
  byId("next-step").addEventListener("click", () => stepTo(byId("steps").children.length + 1));
  byId("all-steps").addEventListener("click", () => stepTo(solution.steps.length));
  byId("add-solved").addEventListener("click", () => whileBusy(byId("add-solved"), alert, addToSheet));
  byId("more-like").addEventListener("click", () => startFromSample(solution.record.text));
}
