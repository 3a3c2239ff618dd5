// Asks the server for each move of a computer player, at a pace that people can follow.
import { ask, isBusy, isMine, onTable, table, timing } from "./table.js";

// The host's screen asks first. The others are there in case it has gone to sleep.
const GUESTS_WAIT = 2000;
const RETRY = 2000;

let timer;

function later(wait) {
  clearTimeout(timer);
  if ("computer" in table().dataset) timer = setTimeout(step, wait);
}

async function step() {
  if (isBusy()) return later(30);
  const { version } = table().dataset;
  await ask("computer");
  if (table().dataset.version === version) later(RETRY);
}

onTable((shown) => {
  const playing = Number(shown.querySelector("[data-plays-for]")?.dataset.playsFor ?? 0);
  later(playing + timing("think") + (isMine("host") ? 0 : GUESTS_WAIT * (1 + Math.random())));
});
