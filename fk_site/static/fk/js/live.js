// Keeps #live equal to a fresh load. A push, a poll, waking up and our own change all end in
// catchUp(), which asks for this page again with the revision that it shows.
const live = (() => {
  const RETRY_MS = 2000;
  const SILENCE_MS = 50000; // The server's heartbeat comes every 20 s.
  const region = () => document.getElementById("live");
  const shown = () => region()?.dataset.revision;
  const show = (state) => (document.documentElement.dataset.link = state);
  let stream, timer, running, wanted, stale, gone;

  async function fetchChanges() {
    const response = await fetch(location.href, {
      headers: { "HX-Request": "true", "HX-Current-URL": location.href, "FK-Revision": shown() },
      cache: "no-store",
      signal: AbortSignal.timeout(10000),
    });
    const elsewhere = response.headers.get("FK-Login") ?? response.headers.get("HX-Redirect");
    if (elsewhere || response.headers.has("HX-Refresh") || [403, 404].includes(response.status)) {
      // Logged out, removed, or moved on. Never leave while something is being typed.
      if (document.querySelector("dialog[open]")) throw new Error("Waiting to leave");
      gone = true;
      return elsewhere ? location.assign(elsewhere) : location.reload();
    }
    if (!response.ok) throw new Error(response.statusText);
    if (response.status !== 204) await redraw(await response.text());
  }

  // One fetch at a time, so that answers cannot arrive out of order.
  function catchUp(revision = Infinity) {
    if (shown() === undefined || gone) return Promise.resolve();
    wanted = Math.max(wanted ?? 0, revision);
    running ??= (async () => {
      await null;
      try {
        while (wanted > Number(shown()) && !gone) {
          wanted = 0;
          await fetchChanges();
        }
        stale = false;
        show("live");
      } catch {
        stale = true;
        show("offline");
        reconnectAfter(RETRY_MS);
      }
      running = null;
    })();
    return running;
  }

  function disconnect() {
    clearTimeout(timer);
    stream?.close();
  }

  function reconnectAfter(ms) {
    clearTimeout(timer);
    timer = setTimeout(connect, ms);
  }

  // Browsers allow few connections to a host, so a hidden tab gives up its stream.
  function connect() {
    disconnect();
    if (document.hidden || shown() === undefined || gone) return;
    stream = new EventSource(region().dataset.stream);
    reconnectAfter(SILENCE_MS);
    stream.onopen = () => catchUp();
    stream.onmessage = ({ data }) => {
      reconnectAfter(SILENCE_MS);
      catchUp(stale ? Infinity : Number(data));
    };
    // A server that cannot stream ends up here every time, which makes this a poll.
    stream.onerror = () => {
      stream.close();
      reconnectAfter(RETRY_MS);
      catchUp();
    };
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", connect);
  addEventListener("pagehide", disconnect);
  addEventListener("online", connect);
  addEventListener("offline", () => show("offline"));
  return { catchUp };
})();
