// Calls to the server. A failure is an Error whose message is for the user.

import { limit } from "./dom.js";

async function call(path, options) {
  let response;
  try {
    response = await fetch(`/api/${path}`, options);
  } catch {
    throw new Error("The page has lost touch with mwp. Run “mwp serve” again, and then try once more. Your sheet is safe.");
  }
  if (response.ok) return response;
  const reply = await response.json().catch(() => ({}));
  throw new Error(reply.error ?? `mwp could not do that (error ${response.status}).`);
}

const sending = (fields) => ({ method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) });

export const get = async (path) => (await call(path)).json();
export const post = async (path, fields) => (await call(path, sending(fields))).json();
export const postForFile = async (path, fields) => (await call(path, sending(fields))).blob();

export async function upload(path, file) {
  checkSize(file);
  return (await call(`${path}?${new URLSearchParams({ name: file.name })}`, { method: "POST", body: file })).json();
}

export function checkSize(file) {
  if (file.size > limit("mostBytes")) throw new Error(`${file.name} is too large; the limit is ${limit("mostBytes") / 1e6} MB.`);
}
