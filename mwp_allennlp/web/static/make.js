// The form that makes a sheet, or adds to it.

import { get } from "./api.js";
import { byId, counted, onSubmit, reveal, toast, whileBusy } from "./dom.js";
import { addProblems, change, checkRoom, onChange, sheet, versionCount } from "./sheet.js";
import { chosenSkills, gradeName, startSkills } from "./skills.js";
import { keepForm, recall, rememberForm } from "./storage.js";
import { writeProblems } from "./writing.js";

const form = byId("make-form");
const fields = form.elements;

function showSource() {
  const isBySample = fields.source.value === "like";
  byId("by-skill").hidden = byId("by-skill").disabled = isBySample;
  byId("by-sample").hidden = byId("by-sample").disabled = !isBySample;
}

export function startFromSample(text) {
  fields.source.value = "like";
  fields.like.value = text;
  showSource();
  rememberForm(form);
  location.hash = "make";
}

function origin() {
  const topics = (field) => [field.value.trim()].filter(Boolean);
  if (fields.source.value === "like") return { like: fields.like.value, topics: topics(fields.topic) };
  const { grade, theme, level, names } = fields;
  return { skills: [...chosenSkills().keys()], grade: Number(grade.value), topics: topics(theme), level: level.value, names: names.value };
}

function suggestedTitle() {
  const names = [...chosenSkills().values()];
  if (fields.source.value === "like" || names.length > 1) return "Word problems";
  return names[0] ?? `${gradeName(Number(fields.grade.value))} word problems`;
}

async function make(button) {
  const isAdding = button.id === "add";
  const count = Number(fields.count.value);
  const title = suggestedTitle();
  const label = button.textContent;
  if (isAdding) checkRoom(count);
  const versions = isAdding ? versionCount() : Number(fields.versions.value);
  const showProgress = (written) => (button.textContent = `${written} of ${count}…`);
  button.textContent = "Writing…";
  byId("sample-note").textContent = "";
  try {
    const problems = await writeProblems(origin(), count, versions, isAdding ? sheet.problems : [], showProgress);
    const replaces = !isAdding && sheet.problems.length > 0;
    // A title that the teacher typed stays.
    await (isAdding ? addProblems(problems) : change((old) => ({ problems, ...(!old.hasOwnTitle && { title }) })));
    if (problems.length < count) byId("make-error").textContent = `Only ${problems.length} of ${count} different problems could be written.`;
    if (isAdding) toast(`Added ${counted(problems.length, "problem")} at the end.`);
    if (replaces) toast("Here is a new sheet. Undo brings back the last one.");
    reveal(byId("sheet-heading"));
  } finally {
    button.textContent = label;
  }
}

async function loadThemes() {
  const { themes } = await get("themes");
  fields.theme.append(...themes.map(({ name }) => new Option(name[0].toUpperCase() + name.slice(1), name)));
  const last = recall(form.id)?.theme;
  fields.theme.value = themes.some(({ name }) => name === last) ? last : "";
}

export function startMake() {
  keepForm(form);
  fields.theme.value = "";
  showSource();
  startSkills();
  loadThemes().catch((error) => (byId("make-error").textContent = error.message));
  form.addEventListener("change", showSource);
  onSubmit(form, (button) => whileBusy(button, byId("make-error"), () => make(button)));
  onChange(() => (byId("add").hidden = !sheet.problems.length));
}
