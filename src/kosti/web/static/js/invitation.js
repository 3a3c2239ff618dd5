// Copies the link to a table.

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  // The clipboard's own interface needs HTTPS, which a school's network seldom has.
  const fill = (event) => {
    event.clipboardData.setData("text/plain", button.dataset.copy);
    event.preventDefault();
    button.textContent = button.dataset.done;
  };
  document.addEventListener("copy", fill, { once: true });
  getSelection().selectAllChildren(document.getElementById("link"));
  document.execCommand("copy");
});
