// The set-up form: rows for names, and option fields that follow the chosen set of rules.

const form = document.querySelector(".setup");
const names = form.querySelector(".names");
const add = form.querySelector("[data-add]");

function countPlayers() {
  const { least, most } = names.dataset;
  add.hidden = names.children.length >= most;
  for (const remove of names.querySelectorAll("[data-remove]")) {
    remove.hidden = names.children.length <= least;
  }
}

add.addEventListener("click", () => {
  const row = names.lastElementChild.cloneNode(true);
  names.append(row);
  for (const field of row.querySelectorAll("input, select")) field.value = "";
  row.querySelector("input").focus();
  countPlayers();
});

names.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-remove]")) return;
  target.closest("li").remove();
  countPlayers();
  add.focus();
});

// A computer gets a name of its own, unless it has just been given one.
names.addEventListener("change", ({ target }) => {
  const field = target.closest("li").querySelector("input");
  if (!target.matches("select") || !target.value || (field.value && field.value !== field.defaultValue)) return;
  const taken = [...names.querySelectorAll("input")].filter((other) => other !== field).map(({ value }) => value);
  field.value = target.dataset.name;
  for (let number = 2; taken.includes(field.value); number++) field.value = `${target.dataset.name} ${number}`;
});

names.addEventListener("focusin", ({ target }) => target.select?.());

form.addEventListener("change", ({ target }) => {
  if (target.name !== "preset") return;
  for (const [name, value] of Object.entries(JSON.parse(target.dataset.options))) {
    for (const field of form.querySelectorAll(`[name="option.${name}"]:not([type="hidden"])`)) {
      if (field.type === "checkbox") field.checked = value.split(" ").includes(field.value);
      else field.value = value;
    }
  }
  form.elements.filled_from.value = target.value;
  form.querySelector("[data-chosen]").textContent = target.nextElementSibling.textContent;
});

countPlayers();
