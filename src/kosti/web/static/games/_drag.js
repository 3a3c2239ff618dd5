// Dragging a `[data-drag]` onto a `[data-drop]` is the same as tapping one and then the other, so a
// board needs only its tap handlers. A piece that is already picked up says `aria-pressed="true"`.

const SLACK = 10;
let drag = null;

document.addEventListener("pointerdown", (event) => {
  const piece = event.target.closest("[data-drag]:not(:disabled)");
  drag = piece && { piece, x: event.clientX, y: event.clientY, moved: false };
});

document.addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!drag) return;
  const [dx, dy] = [clientX - drag.x, clientY - drag.y];
  drag.moved ||= Math.hypot(dx, dy) > SLACK;
  if (!drag.moved) return;
  drag.piece.classList.add("dragged");
  drag.piece.style.translate = `${dx}px ${dy}px`;
});

function letGo({ type, clientX, clientY }) {
  const { piece, moved } = drag ?? {};
  drag = null;
  if (!moved) return;
  const place = document.elementFromPoint(clientX, clientY)?.closest("[data-drop]");
  piece.classList.remove("dragged");
  piece.style.translate = "";
  if (!place || type === "pointercancel") return;
  if (piece.getAttribute("aria-pressed") !== "true") piece.click();
  place.click();
}

document.addEventListener("pointerup", letGo);
document.addEventListener("pointercancel", letGo);
