// Makes a part of the page like a new drawing of it, touching only what differs. So a screen that
// changes several times a second keeps its focus, its open lists and the button under a finger.

const same = (old, next) => old.nodeName === next.nodeName && old.id === next.id;

export function morph(old, next) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== next.data) old.data = next.data;
    return;
  }
  // A table is shown afresh at each move, which is what starts its animations.
  if (old.id === "table") {
    const drawn = ({ dataset }) => `${dataset.address} ${dataset.version}`;
    if (drawn(old) !== drawn(next)) old.replaceWith(next);
    return;
  }
  const names = new Set([...old.getAttributeNames(), ...next.getAttributeNames()]);
  names.delete("open");
  for (const name of names) {
    const value = next.getAttribute(name);
    if (value === null) old.removeAttribute(name);
    else if (value !== old.getAttribute(name)) old.setAttribute(name, value);
  }
  morphChildren(old, [...next.childNodes]);
}

function morphChildren(parent, wanted) {
  // Elements that stay are never moved, which would cost them their focus. Text is laid between them.
  const spare = [...parent.children];
  const twins = wanted.map((next) => {
    const at = spare.findIndex((old) => same(old, next));
    return at < 0 ? null : spare.splice(at, 1)[0];
  });
  for (const old of spare) old.remove();
  let place = parent.firstChild;
  const dropText = () => {
    while (place && place.nodeType !== Node.ELEMENT_NODE) {
      place = place.nextSibling;
      (place ? place.previousSibling : parent.lastChild).remove();
    }
  };
  wanted.forEach((next, at) => {
    if (twins[at]) dropText();
    const twin = twins[at] ?? (next.nodeType === Node.TEXT_NODE && place?.nodeType === Node.TEXT_NODE ? place : null);
    if (twin && twin === place) place = place.nextSibling;
    else parent.insertBefore(twin ?? next, place);
    if (twin) morph(twin, next);
  });
  dropText();
}
