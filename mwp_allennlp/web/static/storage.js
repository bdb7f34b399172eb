// What survives a reload. A browser may refuse to store anything, and the page then works without.

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`mwp.${key}`));
  } catch {
    return null;
  }
}

/** False if the browser would not store it. */
export function remember(key, value) {
  try {
    localStorage.setItem(`mwp.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Fills a form as it was last left. */
function restoreForm(form) {
  for (const [name, value] of Object.entries(recall(form.id) ?? {})) {
    if (form.elements[name]) form.elements[name].value = value;
  }
}

export function rememberForm(form) {
  remember(form.id, { ...recall(form.id), ...Object.fromEntries(new FormData(form)) });
}

export function keepForm(form) {
  restoreForm(form);
  form.addEventListener("input", () => rememberForm(form));
}
