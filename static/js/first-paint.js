// A classic script, so that the chosen theme is set before anything is drawn.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("deckhand:theme") ?? '"system"');
} catch {
  // Storage is blocked: follow the system.
}
