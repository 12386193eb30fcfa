/** Listening for changes to the open table. The mirror fetches those that the stream does not bring. */
import { backOff, trouble } from "./connection.js";
import { catchUp, distrustCopy, isUpToDate, tablePath, takeNews } from "./mirror.js";
import { resume, senders } from "./outbox.js";
import { lookForRelease } from "./release.js";

// The server sends an event every ten seconds. A phone that slept may hold a dead stream and never be told.
const SILENCE = 25_000;
// The event for this device's own action arrives just before the action's response, which makes a fetch needless.
const OWN_NEWS_DELAY = 150;
const REOPEN_DELAY = 50;

/** Listen until the function that this returns is called. */
export function listen() {
  /** @type {EventSource | undefined} */
  let source;
  let stopped = false;
  let failures = 0;
  let timer = 0;

  function open() {
    hangUp();
    let heard = false;
    source = new EventSource(tablePath("/stream?patch=true"));
    timer = setTimeout(fail, SILENCE);
    source.onmessage = ({ data }) => {
      if (!heard && (failures || trouble.value)) backInTouch();
      heard = true;
      clearTimeout(timer);
      timer = setTimeout(fail, SILENCE);
      const news = JSON.parse(data);
      if (news.state) takeNews(news);
      if (senders.size) setTimeout(hear, OWN_NEWS_DELAY, news);
      else hear(news);
    };
    // The server ends every stream within a minute.
    source.onerror = () => {
      hangUp();
      timer = setTimeout(heard ? open : fail, REOPEN_DELAY);
    };
  }

  /** @param {{seq: number, seating: number}} news */
  function hear(news) {
    if (!stopped && (!isUpToDate(news) || trouble.value)) catchUp().catch(fail);
  }

  function backInTouch() {
    failures = 0;
    distrustCopy();
    resume();
    lookForRelease();
  }

  /** A failed stream does not say why. A fetch does, and it keeps a device up to date where streams do not work. */
  function fail() {
    if (stopped) return;
    hangUp();
    timer = setTimeout(open, trouble.value?.unseated ? SILENCE : backOff(failures));
    failures += 1;
    catchUp().catch(() => {});
  }

  function hangUp() {
    clearTimeout(timer);
    source?.close();
  }

  /** @param {PageTransitionEvent} event */
  function onPageShow(event) {
    if (event.persisted) open();
  }

  const watching = new AbortController();
  addEventListener("online", open, watching);
  addEventListener("offline", fail, watching);
  addEventListener("pageshow", onPageShow, watching);
  addEventListener("pagehide", hangUp, watching);
  open();
  return () => {
    stopped = true;
    watching.abort();
    hangUp();
  };
}
