// Lays tapped dice and signs on the line. The server judges the calculation.
import { onTable, table } from "../js/table.js";
import "./_drag.js";
import { sound } from "./_voice.js";

let laid = [];

const keys = () => [...table().querySelectorAll("[data-token]")];
const nextDie = () => table().querySelector(".piece:not(:disabled)");

function draw() {
  for (const key of keys()) key.disabled = "once" in key.dataset && laid.includes(key);
  const pictures = laid.map((key) => key.firstElementChild.cloneNode(true));
  document.getElementById("line").replaceChildren(...pictures);
  const tokens = laid.map((key) => key.dataset.token);
  document.getElementById("calculation").value = `make ${tokens.join(" ")} =`;
  const afterNumber = /[\d)]$/.test(tokens.join(""));
  table().dataset.next = nextDie() ? (afterNumber ? "sign" : "die") : "result";
}

onTable((shown) => {
  laid = [];
  const line = shown.querySelector("#line");
  if (!line) return;
  // The move may have been made from the foot of a long field.
  if (shown.matches(".fresh")) shown.querySelector(".task").scrollIntoView({ block: "nearest" });
  draw();
  for (const token of line.dataset.laid.match(/\d+|\S/g) ?? []) {
    laid.push(keys().find((key) => key.dataset.token === token && !key.disabled));
    draw();
  }
  if (!nextDie()) shown.querySelector("#number-0").toggleAttribute("data-first", true);
});

/** Point at what is to be tapped next. */
function nudge() {
  sound("again");
  const wanted = table().dataset.next === "sign" ? ".sign:not(:disabled)" : ".piece:not(:disabled)";
  table().querySelector(wanted)?.focus();
}

document.addEventListener("click", (event) => {
  const key = event.target.closest("[data-token]");
  if (event.target.closest(".number-field button") && nextDie()) {
    event.preventDefault();
    nudge();
  } else if (event.target.closest("#take-back")) {
    laid.pop();
    draw();
  } else if (key?.matches(".piece") && table().dataset.next === "sign") {
    nudge();
  } else if (key) {
    laid.push(key);
    draw();
    if (!key.disabled) return;
    const next = nextDie() ? keys().find((other) => !other.disabled) : document.getElementById("number-0");
    next.focus({ preventScroll: true });
  }
});
