// The sheet and its history. A sheet is { title, paper, problems }. A problem is { origin, records }: what was asked for,
// so that it can be replaced, and its record in each version. Sheets are never changed in place.

import { post } from "./api.js";
import { limit, toast } from "./dom.js";
import { recall, remember } from "./storage.js";

const MOST_UNDOS = 50;
const usesLetterPaper = /^(en|es|fil)(-(US|CA|MX|PH))?$/.test(navigator.language);
const earlier = [];
const listeners = [];
let queue = Promise.resolve();

export let sheet = { title: "", paper: usesLetterPaper ? "letter" : "a4", problems: [] };
/** The server's preview of `sheet`, or null if that has no problems. */
export let preview = null;

export const onChange = (listener) => listeners.push(listener);
export const canUndo = () => earlier.length > 0;
export const versionCount = () => Math.max(1, ...sheet.problems.map((problem) => problem.records.length));
export const settled = () => queue;

/** Changes wait for each other, so that quick clicks each start from the sheet that the last one left. */
function inOrder(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** The server accepts a sheet before it is shown or stored, so a failure changes nothing. */
async function adopt(next, updateHistory = () => {}) {
  preview = next.problems.length ? await post("preview", next) : null;
  updateHistory();
  sheet = next;
  listeners.forEach((listener) => listener());
}

function store() {
  if (!remember("sheet", sheet)) toast("This browser will not keep the sheet. Press Save before you leave.");
}

/** `edit` takes the sheet, and gives the keys that change. */
export const change = (edit) =>
  inOrder(async () => {
    await adopt({ ...sheet, ...edit(sheet) }, () => {
      if (sheet.problems.length) earlier.push(sheet);
      earlier.splice(0, earlier.length - MOST_UNDOS);
    });
    store();
  });

export const undo = () =>
  inOrder(async () => {
    if (!canUndo()) return;
    await adopt(earlier.at(-1), () => earlier.pop());
    store();
  });

export const restore = () =>
  inOrder(async () => {
    const stored = recall("sheet");
    if (Array.isArray(stored?.problems)) await adopt(stored);
  });

export const changeProblem = (old, ...replacements) =>
  change(({ problems }) => ({ problems: problems.flatMap((problem) => (problem === old ? replacements : [problem])) }));

export function checkRoom(count) {
  const room = limit("mostProblems") - sheet.problems.length;
  if (count > room) throw new Error(`A sheet holds ${limit("mostProblems")} problems, and this one has room for ${room} more.`);
}

export const addProblems = (added) => change(({ problems }) => ({ problems: [...problems, ...added] }));
