// Sends the table's forms without leaving the page, and puts the server's answer in its place.
// A board's own script uses `onTable` and `play`.

const notice = document.getElementById("notice");
const announcer = document.getElementById("announcer");
const listeners = [];

export const table = () => document.getElementById("table");
export const isBusy = () => document.body.hasAttribute("data-busy");

/** A timing from the theme, in milliseconds. Motion takes no time for those who ask for less. */
export function timing(name) {
  return parseFloat(getComputedStyle(document.documentElement).getPropertyValue(`--${name}`));
}

/** Call `listener` with the table now, and with each new table after it. */
export function onTable(listener) {
  listeners.push(listener);
  listener(table());
}

/** Play a move; with none, the server throws. Resolves to whether it was played. */
export function play(move) {
  const fields = new URLSearchParams({ after: table().dataset.revision });
  if (move) fields.set("move", move);
  return send(`${table().dataset.address}/moves`, fields);
}

async function send(address, fields) {
  if (isBusy()) return false;
  document.body.toggleAttribute("data-busy", true);
  const settled = new Promise((resolve) => setTimeout(resolve, timing("settle")));
  const played = await load(address, { method: "POST", body: fields });
  await settled;
  document.body.toggleAttribute("data-busy", false);
  return played;
}

async function load(address, request = {}) {
  const answer = document.createElement("template");
  let response;
  try {
    const signal = AbortSignal.timeout?.(15000);
    response = await fetch(address, { ...request, signal, headers: { "Kosti-Fragment": "1" } });
    answer.innerHTML = await response.text();
  } catch {
    notice.textContent = notice.dataset.offline;
    return false;
  }
  const reason = answer.content.querySelector(".notice")?.textContent;
  notice.textContent = response.ok ? "" : (reason ?? notice.dataset.offline);
  // A refused move leaves the revision, and so whatever was typed, as it was.
  const next = answer.content.getElementById("table");
  if (next && Number(next.dataset.revision) > Number(table().dataset.revision)) show(next);
  return response.ok;
}

// Fields marked `data-keep` hold a preference, which outlives each table that shows them.
const kept = new Map();
document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-keep]")) kept.set(target.name, target.id);
});

function show(next) {
  const focused = document.activeElement;
  const fromMenu = focused.closest("#menu");
  table().replaceWith(next);
  for (const id of kept.values()) document.getElementById(id)?.toggleAttribute("checked", true);
  for (const listener of listeners) listener(next);
  if (fromMenu) scrollTo({ top: 0 });
  if (!focused.isConnected || focused === document.body) refocus(fromMenu ? "" : focused.id);
  const lines = next.querySelectorAll(".news[data-announce] li, [data-announce]:not(.news, .status)");
  announcer.textContent = [...lines, next.querySelector(".status")].map(spokenText).join(". ");
}

function spokenText(element) {
  const copy = element.cloneNode(true);
  for (const picture of copy.querySelectorAll("[aria-hidden]")) picture.remove();
  return copy.textContent.trim();
}

/** Stay on the same control if it is still there; else go to the obvious next one. */
function refocus(id) {
  const controls = "button:not(:disabled), input:not([type='hidden'], [data-keep])";
  const candidates = [
    id && document.getElementById(id),
    ...table().querySelectorAll("[data-first]"),
    ...table().querySelectorAll(`.actions :is(${controls})`),
    ...table().querySelectorAll(`.tray :is(${controls})`),
  ];
  const usable = (control) => control && !control.disabled && control.getClientRects().length;
  candidates.find(usable)?.focus({ preventScroll: true });
}

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.matches("[data-change]")) return;
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(form, submitter));
  send(submitter?.getAttribute("formaction") ?? form.getAttribute("action"), fields);
});

notice.addEventListener("click", () => notice.replaceChildren());

// Another tab, or the terminal, may have played while this page was out of sight.
const catchUp = () => document.hidden || load(table().dataset.address);
document.addEventListener("visibilitychange", catchUp);
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
