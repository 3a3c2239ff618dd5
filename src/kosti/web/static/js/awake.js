// Keeps the screen on while a game is in progress. Browsers allow it on localhost and over HTTPS.
import { onTable, table } from "./table.js";

let lock = null;

async function update() {
  const wanted = !document.hidden && !("over" in table().dataset);
  const held = await lock;
  if (!wanted) held?.release();
  // A refusal, as on a low battery, only means that the screen may sleep.
  else if (!held || held.released) lock = navigator.wakeLock?.request("screen").catch(() => null);
}

onTable(update);
document.addEventListener("visibilitychange", update);
