// Starts the page, and shows the part that its address names.

import { startCheck } from "./check.js";
import { byId } from "./dom.js";
import { startEditor } from "./editor.js";
import { startMake } from "./make.js";
import { startReword } from "./reword.js";
import { startSolve } from "./solve.js";
import { startWorkspace } from "./workspace.js";

function showPart() {
  const links = [...document.querySelectorAll("nav a")];
  const current = links.find((link) => link.hash === location.hash) ?? links[0];
  for (const link of links) {
    byId(`${link.hash.slice(1)}-part`).hidden = link !== current;
    link.ariaCurrent = link === current ? "page" : null;
  }
  document.title = `${current.textContent} · Word problems`;
}

addEventListener("hashchange", showPart);
showPart();
startMake();
startEditor();
startReword();
startSolve();
startCheck();
startWorkspace();
