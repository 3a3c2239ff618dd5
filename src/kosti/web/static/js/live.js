// Follows a stream of server-sent events through sleep, lost Wi-Fi and restarts of the server.

// The server speaks at least every ten seconds.
const SILENCE = 25000;
const LONGEST_WAIT = 4000;

/**
 * `address()` gives the stream's address. `show` is called with each piece of HTML, and `connected`
 * with whether the stream works. A page that may no longer be seen is reloaded, which says why.
 */
export function follow(address, show, connected) {
  let source, timer;
  let failures = 0;

  function open() {
    close();
    // A browser has few connections to one site, so a tab that is out of sight gives up its own.
    if (document.hidden) return;
    source = new EventSource(address());
    source.addEventListener("ping", heard);
    source.addEventListener("gone", () => location.reload());
    source.onmessage = ({ data }) => {
      heard();
      show(JSON.parse(data));
    };
    source.onerror = fail;
    timer = setTimeout(fail, SILENCE);
  }

  function close() {
    source?.close();
    clearTimeout(timer);
  }

  function heard() {
    if (failures) connected(true);
    failures = 0;
    clearTimeout(timer);
    timer = setTimeout(fail, SILENCE);
  }

  function fail() {
    close();
    if (failures++) explain();
    // At random, so that a whole class does not come back in the same instant.
    timer = setTimeout(open, Math.min(200 * 2 ** failures, LONGEST_WAIT) * (0.5 + Math.random() / 2));
  }

  // A stream does not say why it failed.
  async function explain() {
    const asking = new AbortController();
    const answer = await fetch(address(), { signal: asking.signal }).catch(() => null);
    asking.abort();
    if (answer?.status === 404) location.reload();
    else if (failures) connected(false);
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  addEventListener("pagehide", close);
  addEventListener("online", open);
  addEventListener("offline", fail);
  open();
}
