// A classic script, so that the theme is set before anything is drawn. frame/theme.js keeps the choice.
{
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  let choice = "system";
  try {
    choice = JSON.parse(localStorage.getItem("deckhand:theme") ?? '"system"');
  } catch {
    // Storage is blocked: follow the system.
  }

  const paint = () => {
    const system = systemIsDark.matches ? "dark" : "light";
    document.documentElement.dataset.theme = choice === "system" ? system : choice;
  };

  paint();
  systemIsDark.addEventListener("change", paint);
  addEventListener("themechosen", (event) => {
    choice = /** @type {CustomEvent<string>} */ (event).detail;
    paint();
  });
}
