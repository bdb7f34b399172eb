// The list of skills: those of a grade, or those of any grade that a search finds. Several can be ticked.

import { get } from "./api.js";
import { byId, copyOf, counted, element, typeset } from "./dom.js";
import { recall, remember } from "./storage.js";

const GRADES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const list = byId("skills");
const search = byId("skill-search");
const gradeMenu = byId("make-form").elements.grade;
const requests = new Map(); // by grade
const loaded = new Set(); // grades
const chosen = new Map(recall("skills") ?? []); // names by id

export const gradeName = (grade) => (grade === 9 ? "Algebra 1" : `Grade ${grade}`);
export const chosenSkills = () => new Map(chosen);

function skillsOf(grade) {
  if (!requests.has(grade)) {
    requests.set(grade, get(`skills/${grade}`));
    requests.get(grade).then(() => loaded.add(grade), () => requests.delete(grade));
  }
  return requests.get(grade).then((reply) => reply.skills);
}

/** "4.OA.A.3" is listed without its cluster's letter, and "fractions" should find "fraction". */
function searchWords() {
  const words = search.value.toLowerCase().split(/[\s,]+/).filter(Boolean);
  return words.map((word) => word.replace(/\.[a-e]\.(?=\d)/, ".").replace(/(?<=[a-z]{3})(s|ing)$/, ""));
}

function matches(skill, words) {
  const text = [skill.name, skill.id, gradeName(skill.grade), ...skill.standards].join(" ").toLowerCase();
  return words.every((word) => text.includes(word));
}

let latest = 0;
async function showList() {
  const turn = ++latest;
  const grade = Number(gradeMenu.value);
  const words = searchWords();
  const grades = words.length ? [...GRADES].sort((a, b) => Math.abs(a - grade) - Math.abs(b - grade)) : [grade];
  if (!grades.every((one) => loaded.has(one))) list.replaceChildren(element("p", "Loading the skills…"));
  let items;
  try {
    const skills = (await Promise.all(grades.map(skillsOf))).flat().filter((skill) => matches(skill, words));
    items = skills.map((skill, place) => skillItem(skill, place === 0, words.length > 0));
    if (!items.length) items = [element("p", words.length ? "No skill matches. Try one word, such as “percent”." : "This grade has no skills.")];
  } catch (error) {
    items = [element("p", error.message)];
  }
  if (turn !== latest) return;
  list.replaceChildren(...items);
  list.scrollTop = 0;
}

function skillItem(skill, isFirst, withGrade) {
  const item = copyOf("skill");
  item.title = skill.example;
  item.querySelector(".name").textContent = skill.name;
  item.querySelector(".standards").textContent = [...(withGrade ? [gradeName(skill.grade)] : []), ...skill.standards].join(" · ");
  typeset(item.querySelector(".example"), skill.example_html);
  const box = Object.assign(item.querySelector("input"), { value: skill.id, checked: chosen.has(skill.id), tabIndex: isFirst ? 0 : -1 });
  box.addEventListener("change", () => {
    if (box.checked) chosen.set(skill.id, skill.name);
    else chosen.delete(skill.id);
    showChosen();
  });
  return item;
}

function showChosen() {
  remember("skills", [...chosen]);
  byId("skills-help").textContent = chosen.size
    ? `${counted(chosen.size, "skill")} chosen`
    : `Tick the skills to mix, or none for all of ${gradeName(Number(gradeMenu.value))}.`;
  byId("skills-help").classList.toggle("unseen", chosen.size > 0);
  byId("chosen-skills").replaceChildren(...[...chosen].map(chip));
  list.querySelectorAll("input").forEach((box) => (box.checked = chosen.has(box.value)));
}

function chip([id, name]) {
  const button = copyOf("chip");
  button.querySelector(".name").textContent = name;
  button.setAttribute("aria-label", `Remove ${name}`);
  button.addEventListener("click", () => {
    chosen.delete(id);
    showChosen();
    (byId("chosen-skills").firstElementChild ?? gradeMenu).focus();
  });
  return button;
}

/** The list is one stop for Tab, and the arrow keys move within it. */
function moveFocus(event) {
  const boxes = [...list.querySelectorAll("input")];
  const next = boxes[boxes.indexOf(event.target) + { ArrowDown: 1, ArrowUp: -1 }[event.key]];
  if (!next) return;
  event.preventDefault();
  boxes.forEach((box) => (box.tabIndex = box === next ? 0 : -1));
  next.focus();
}

export function startSkills() {
  list.addEventListener("keydown", moveFocus);
  search.addEventListener("focus", () => Promise.allSettled(GRADES.map(skillsOf))); // ready by the time a word is typed
  search.addEventListener("input", showList);
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    list.querySelector("input")?.focus();
  });
  gradeMenu.addEventListener("change", () => {
    search.value = "";
    showList();
    showChosen();
  });
  showList();
  showChosen();
}
