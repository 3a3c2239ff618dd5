// The form for a sheet: the preview follows it, and a set of rules fills its options in place.

const form = document.querySelector("form");
const preview = document.querySelector("#preview");
const trouble = document.querySelector("#trouble");
const sets = form.querySelectorAll("[data-fields]");

const query = () => new URLSearchParams(new FormData(form));
const address = form.action.replace(/\.pdf$/, "");

function refresh() {
  preview.src = `${address}.png?${query()}`;
}

preview.addEventListener("load", () => {
  preview.hidden = false;
  trouble.hidden = true;
  document.querySelector("main > .notice")?.remove();
});

// A picture cannot say why it failed, so the same address is read as a page.
preview.addEventListener("error", async () => {
  const asked = preview.src;
  const answer = await fetch(asked).catch(() => null);
  const page = new DOMParser().parseFromString((await answer?.text()) ?? "", "text/html");
  if (asked !== preview.src) return;
  trouble.textContent = page.querySelector(".notice")?.textContent ?? "";
  trouble.hidden = !trouble.textContent;
  preview.hidden = true;
});

form.addEventListener("change", ({ target }) => {
  if (target.name.startsWith("option.")) for (const set of sets) set.ariaCurrent = null;
  refresh();
});

for (const set of sets) {
  set.addEventListener("click", (event) => {
    event.preventDefault();
    for (const [name, value] of Object.entries(JSON.parse(set.dataset.fields))) {
      for (const field of form.querySelectorAll(`[name="${name}"]:not([type="hidden"])`)) {
        if (field.type === "checkbox") field.checked = value.split(" ").includes(field.value);
        else field.value = value;
      }
    }
    for (const other of sets) other.ariaCurrent = other === set ? "true" : null;
    refresh();
  });
}
