// A bad network, from a seed: it drops, delays and repeats a table's requests and their replies, and cuts its streams.
(seed) => {
  let position = seed + Number(sessionStorage.loads ?? 0) * 1000;
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  const random = () => {
    position = (position * 48271) % 2147483647;
    return position / 2147483647;
  };
  random();
  const isBad = () => self.faulty === true;
  const pause = (longest) => new Promise((resolve) => setTimeout(resolve, random() * longest));
  const count = (fault) => {
    sessionStorage[fault] = Number(sessionStorage[fault] ?? 0) + 1;
  };

  const realFetch = self.fetch;
  self.fetch = async (url, options) => {
    if (!isBad()) return realFetch(url, options);
    const luck = random();
    await pause(40);
    if (luck < 0.1) {
      count("dropped requests");
      throw new TypeError("Dropped");
    }
    if (luck > 0.8) {
      count("repeats");
      pause(400).then(() => realFetch(url, options));
    }
    const response = await realFetch(url, options);
    await pause(luck > 0.7 ? 300 : 40);
    if (luck < 0.2) {
      count("dropped replies");
      throw new TypeError("Dropped");
    }
    if (luck < 0.25) {
      count("cut replies");
      return new Response((await response.text()).slice(0, 20), { status: response.status });
    }
    return response;
  };

  self.EventSource = class extends EventSource {
    constructor(url) {
      super(url);
      this.addEventListener("message", (event) => {
        if (!isBad() || random() > 0.15) return;
        count("cut streams");
        event.stopImmediatePropagation();
        this.dispatchEvent(new Event("error"));
      });
    }
  };
};
