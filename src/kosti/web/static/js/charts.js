// Makes the bars of a new chart grow from the counts of the one that it replaces.

const bars = (root) => [...root.querySelectorAll(".plot .bar")];
const timing = (name) => parseFloat(getComputedStyle(document.documentElement).getPropertyValue(name));

/** `before` and `after` each hold a chart, and `after` is on the page. */
export function grow(before, after) {
  const counts = new Map(bars(before).map(({ dataset }) => [dataset.key, Number(dataset.count)]));
  const motion = { duration: 2 * timing("--slide"), easing: "ease-out" };
  for (const bar of bars(after)) {
    const from = (counts.get(bar.dataset.key) ?? 0) / bar.dataset.count;
    const scale = bar.closest(".upright") ? "scaleY" : "scaleX";
    if (from < 1) bar.animate({ transform: [`${scale}(${from})`, `${scale}(1)`] }, motion);
  }
  if (before.querySelector(".plot .exact")) return;
  for (const mark of after.querySelectorAll(".plot .exact")) mark.animate({ opacity: [0, 1] }, motion);
}
