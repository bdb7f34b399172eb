// What every part does with the document. Text goes in by `textContent`; markup only by `typeset`.

export const byId = (id) => document.getElementById(id);
export const copyOf = (template) => byId(template).content.firstElementChild.cloneNode(true);
export const limit = (name) => Number(document.body.dataset[name]);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** `html` must be an `_html` field of the server's reply, in which users' text is escaped. */
export function typeset(element, html) {
  element.innerHTML = html;
}

export function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

export function stepItem(step) {
  const item = copyOf("step");
  typeset(item.querySelector(".words"), step.text_html);
  typeset(item.querySelector(".math"), step.math_html);
  return item;
}

let toastTimer;
export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 4000);
}

const working = new Set();
/** Shows `button` as busy during `work`, and any failure in `alert`. Work that shares an alert never overlaps. */
export async function whileBusy(button, alert, work) {
  if (working.has(alert)) return;
  working.add(alert);
  alert.textContent = "";
  button.setAttribute("aria-busy", "true"); // a disabled button would lose the keyboard's focus
  try {
    await work();
  } catch (error) {
    alert.textContent = error.message;
    alert.scrollIntoView({ block: "nearest" });
  } finally {
    working.delete(alert);
    button.removeAttribute("aria-busy");
  }
}

/** Ctrl+Enter in a text box submits too. `handle` takes the button that was pressed. */
export function onSubmit(form, handle) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    handle(event.submitter ?? form.querySelector("button.primary, button:last-of-type"));
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit(form.querySelector("button.primary"));
  });
}

export function onFile(input, handle) {
  input.addEventListener("change", () => {
    const [file] = input.files;
    input.value = ""; // so that the same file can be chosen again
    if (file) handle(file);
  });
}

/** On a phone the result is below the form, out of sight. */
export function reveal(heading) {
  heading.focus({ preventScroll: true });
  const card = heading.closest(".card");
  const { top } = card.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 3) card.scrollIntoView();
}

export function saveFile(blob, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
