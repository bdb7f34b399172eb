// Asks the server for new problems, and leaves out any that the sheet has already.

import { post } from "./api.js";
import { byId, limit } from "./dom.js";

const TRIES = 3; // in a row that may bring nothing new
const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** Gives up to `count` problems. `origin` is { like, topics }, or { skills, grade, topics, level, names }. */
export async function writeProblems(origin, count, versions, existing = [], onProgress = () => {}) {
  const texts = new Set(existing.flatMap((problem) => problem.records.map((record) => record.text)));
  const isBySample = "like" in origin;
  // A sample gives one record at a time, and a skill gives all of a problem's versions.
  const wanted = isBySample ? count * versions : count;
  const found = [];
  for (let fruitless = 0; found.length < wanted && fruitless < TRIES; ) {
    const asked = { ...origin, versions, seed: newSeed(), count: wanted - found.length };
    const before = found.length;
    for (const records of await (isBySample ? bySample(asked) : bySkill(asked))) {
      if (!texts.has(records[0].text)) found.push(records);
      texts.add(records[0].text);
    }
    fruitless = found.length > before ? 0 : fruitless + 1;
    onProgress(Math.floor((count * found.length) / wanted));
  }
  const size = isBySample ? versions : 1;
  const written = Math.floor(found.length / size);
  if (!written) throw new Error("No new problem of this kind could be written. Try another one, or another topic.");
  return Array.from({ length: written }, (_, place) => ({ origin, records: found.slice(place * size, (place + 1) * size).flat() }));
}

const bySkill = async (asked) => (await post("by-skill", asked)).problems;

async function bySample(asked) {
  const { records, note } = await post("like", { ...asked, count: Math.min(asked.count, limit("rowsAtATime")) });
  byId("sample-note").textContent = note;
  return records.map((record) => [record]);
}
