// The sheet as it will print, and what can be done with the whole of it: undo, print, download, save and open.

import { checkSize, postForFile } from "./api.js";
import { byId, onFile, reveal, saveFile, toast, whileBusy } from "./dom.js";
import { canUndo, change, onChange, preview, restore, settled, sheet, undo } from "./sheet.js";

const FORMAT = "mwp sheet 1";
const PAGE_WIDTH = 848; // of letter paper with its surround, in pixels
const LEAST_SCALE = 0.65; // below this a page is too small to read, so its lines wrap instead
const frame = byId("preview");
const alert = byId("sheet-error");
const view = () => document.querySelector("[name=view]:checked").value;
const fileName = (ending) => (sheet.title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "Word-problems") + ending;

const reportFailure = (error) => {
  alert.textContent = error.message;
  alert.scrollIntoView({ block: "nearest" });
};

function show() {
  alert.textContent = "";
  byId("no-sheet").hidden = Boolean(preview);
  byId("sheet").hidden = !preview;
  byId("undo").disabled = !canUndo();
  byId("title").value = sheet.title;
  byId("paper").value = sheet.paper;
  byId("editor").hidden = view() !== "edit";
  byId("paper-view").hidden = view() === "edit";
  byId("print").lastElementChild.textContent = view() === "key" ? "Print key" : "Print sheet";
  showPage();
}

function showPage() {
  if (!preview) return;
  // The frame is sandboxed, and its policy lets nothing run or load.
  frame.contentDocument.documentElement.innerHTML = view() === "key" ? preview.key_html : preview.sheet_html;
  fitPage();
}

function fitPage() {
  const body = frame.contentDocument.body;
  if (!body || !frame.clientWidth) return;
  const fit = Math.min(1, byId("paper-view").clientWidth / PAGE_WIDTH);
  frame.style.zoom = fit < LEAST_SCALE ? 0.8 : fit;
  frame.style.height = `${Math.ceil(body.getBoundingClientRect().height) + 1}px`;
}

async function print() {
  await settled();
  if (view() === "edit") document.querySelector("[name=view][value=sheet]").click();
  frame.style.zoom = 1;
  frame.contentWindow.print();
  fitPage();
}

async function download({ format, part }) {
  await settled();
  const name = fileName(part === "key" ? `-key${format}` : format);
  saveFile(await postForFile(`download/${part}?format=${format}`, sheet), name);
  byId("downloaded").textContent = `Downloaded ${name}`;
}

async function save() {
  await settled();
  saveFile(new Blob([JSON.stringify({ format: FORMAT, ...sheet })], { type: "application/json" }), fileName(".mwp.json"));
  toast(`Saved as ${fileName(".mwp.json")}`);
}

async function open(file) {
  checkSize(file);
  const saved = await new Response(file).json().catch(() => null);
  if (saved?.format !== FORMAT || !saved.problems?.length) {
    throw new Error(`${file.name} is not a sheet that was saved from this page. Those end in .mwp.json.`);
  }
  const { title = "", paper, problems, hasOwnTitle } = saved;
  await change(() => ({ title, paper: paper === "a4" ? paper : "letter", problems, hasOwnTitle }));
  reveal(byId("sheet-heading"));
}

export function startWorkspace() {
  const onClick = (button, work) => button.addEventListener("click", () => whileBusy(button, alert, work));
  const edit = (keys) => change(() => keys).catch(reportFailure);
  onChange(show);
  frame.addEventListener("load", showPage);
  new ResizeObserver(() => requestAnimationFrame(fitPage)).observe(byId("paper-view"));
  document.querySelectorAll("[name=view]").forEach((choice) => choice.addEventListener("change", show));
  byId("title").addEventListener("change", ({ target }) => edit({ title: target.value, hasOwnTitle: Boolean(target.value) }));
  byId("paper").addEventListener("change", ({ target }) => edit({ paper: target.value }));
  byId("undo").addEventListener("click", () => undo().catch(reportFailure));
  onClick(byId("print"), print);
  onClick(byId("save"), save);
  document.querySelectorAll("[data-open]").forEach((button) => button.addEventListener("click", () => byId("saved-file").click()));
  onFile(byId("saved-file"), (file) => open(file).catch(reportFailure));
  byId("downloads").addEventListener("click", () => {
    byId("downloaded").textContent = byId("download-error").textContent = "";
    byId("download-dialog").showModal();
  });
  for (const button of document.querySelectorAll("[data-format]")) {
    button.addEventListener("click", () => whileBusy(button, byId("download-error"), () => download(button.dataset)));
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || !preview || byId("make-part").hidden) return;
    event.preventDefault();
    print();
  });
  // Two tabs show one sheet, so that neither undoes the other's work.
  addEventListener("storage", ({ key }) => key === "mwp.sheet" && restore().catch(reportFailure));
  restore().catch(reportFailure);
}
