// The list of a sheet's problems, where each can be reworded, replaced, moved or removed.

import { byId, copyOf, toast, typeset, whileBusy } from "./dom.js";
import { reword } from "./reword.js";
import { change, changeProblem, onChange, preview, sheet, versionCount } from "./sheet.js";
import { writeProblems } from "./writing.js";

const list = byId("problems");
const versionMenu = byId("version");

function move(problem, distance) {
  return change(({ problems }) => {
    const others = problems.filter((other) => other !== problem);
    return { problems: others.toSpliced(problems.indexOf(problem) + distance, 0, problem) };
  });
}

/** A problem from a mix of skills is replaced by one of its own skill. */
async function replace(problem) {
  const { skill, text } = problem.records[0];
  const origin = skill ? { ...problem.origin, skills: [skill] } : (problem.origin ?? { like: text });
  await changeProblem(problem, ...(await writeProblems(origin, 1, versionCount(), sheet.problems)));
}

// Each gives the place that the keyboard's focus goes to.
const ACTIONS = {
  async reword(problem, place) {
    if (await reword(problem, place + 1, versionMenu.selectedIndex)) toast(`Problem ${place + 1} and its answer are saved.`);
    return place;
  },
  async replace(problem, place) {
    await replace(problem);
    toast(`Problem ${place + 1} is replaced.`);
    return place;
  },
  async up(problem, place) {
    await move(problem, -1);
    return place - 1;
  },
  async down(problem, place) {
    await move(problem, 1);
    return place + 1;
  },
  async remove(problem, place) {
    if (sheet.problems.length === 1) throw new Error("A sheet needs at least one problem. Replace this one, or make a new sheet.");
    await changeProblem(problem);
    toast(`Problem ${place + 1} is removed. Undo brings it back.`);
    return Math.min(place, sheet.problems.length - 1);
  },
};

async function act(action, problem, place) {
  const row = list.children[await ACTIONS[action](problem, place)];
  (row.querySelector(`[data-do=${action}]:enabled`) ?? row.querySelector("button")).focus();
}

function problemRow(view, place) {
  const row = copyOf("problem");
  const problem = sheet.problems[place];
  row.querySelector(".number").textContent = `${place + 1}.`;
  typeset(row.querySelector(".text"), view.text_html);
  typeset(row.querySelector(".answer"), view.answer_html);
  row.querySelector("[data-do=up]").disabled = place === 0;
  row.querySelector("[data-do=down]").disabled = place === sheet.problems.length - 1;
  for (const button of row.querySelectorAll("button")) {
    button.setAttribute("aria-label", button.dataset.name.replace("#", place + 1));
    const work = () => act(button.dataset.do, problem, place);
    // While the dialog is open, it is the teacher who is busy.
    button.addEventListener("click", button.dataset.do === "reword" ? work : () => whileBusy(button, byId("sheet-error"), work));
  }
  return row;
}

function show() {
  const versions = preview?.versions ?? [[]];
  const shown = Math.max(0, Math.min(versionMenu.selectedIndex, versions.length - 1));
  versionMenu.replaceChildren(...versions.map((_, place) => new Option(`Version ${String.fromCharCode(65 + place)}`)));
  versionMenu.selectedIndex = shown;
  byId("version-choice").hidden = versions.length === 1;
  list.replaceChildren(...versions[shown].map(problemRow));
}

export function startEditor() {
  onChange(show);
  versionMenu.addEventListener("change", show);
}
