// Counts taps, and makes each tap or key press seem a second later than the last, as a person's would be. At a test's
// own speed the page would take two in one place for a double tap. While `self.hurried` is set, it adds no time.
(() => {
  let added = 0;
  for (const type of ["pointerdown", "mousedown", "click", "keydown"]) {
    addEventListener(
      type,
      (event) => {
        if (type === "pointerdown") self.taps = (self.taps ?? 0) + 1;
        if ((type === "pointerdown" || type === "keydown") && !event.repeat && !self.hurried) added += 1000;
        Object.defineProperty(event, "timeStamp", { value: event.timeStamp + added });
      },
      true,
    );
  }
})();
