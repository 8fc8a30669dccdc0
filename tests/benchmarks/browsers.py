"""Real Chromium. It shares the machine with the server, as seven phones would not."""

import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.figures import Figure, at_most
from tests.benchmarks.live import slowest
from tests.benchmarks.rig import seed
from tests.browser.screens import LAPTOP, PHONE, QUIET, Screen, find_chromium

# Every page reads the same clock. The time is taken once the morph has finished.
STOPWATCH = """
addEventListener("click", () => (window.tapped = Date.now()), true);
new MutationObserver(() => setTimeout(() => (window.changed = Date.now())))
  .observe(document, { subtree: true, attributeFilter: ["data-revision"] });
"""
CHANGED_SINCE = """async (tapped) => {
  for (let n = 0; !(window.changed >= tapped); n++) {
    if (n > 600) throw new Error("This screen never caught up.");
    await new Promise((resume) => setTimeout(resume, 50));
  }
  return window.changed;
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)


def _logged_in(browser, site, login, device=PHONE):
    screen = Screen(browser, site, device)
    screen.context.add_cookies([{"name": "sessionid", "value": login, "url": site.url}])
    return screen.page


def one_table(rig):
    measure = "Tap to the last of six other screens, in Chromium"
    if not find_chromium():
        yield Figure(measure, "not measured: no Chromium")
        return
    [table], pages, delays = seed(rig.site, "tables", 1, 6), [], []
    with chromium() as browser:
        for screen in table["screens"]:
            device = PHONE if "characters" in screen["page"] else LAPTOP
            pages.append(page := _logged_in(browser, rig.site, screen["login"], device))
            page.add_init_script(STOPWATCH)
            page.goto(screen["page"])
            expect(page.locator("html")).to_have_attribute("data-link", "live")
        roller, *others = pages
        for _ in range(1 + rig.size(40, 2)):
            roller.locator("button[name=stat]").first.click()
            time.sleep(0.5)  # Asking the pages any sooner would slow them.
            tapped = roller.evaluate("window.tapped")
            delays.append(max(page.evaluate(CHANGED_SINCE, tapped) for page in others) - tapped)
    yield slowest(measure, delays[1:], 100)


def first_load(rig):
    measure = "First load of a sheet, everything included"
    if not find_chromium():
        yield Figure(measure, "not measured: no Chromium")
        return
    table, asked, finished = rig.table(), [], []
    with chromium() as browser:
        page = _logged_in(browser, rig.site, table.player(0).cookies["sessionid"])
        page.on("request", lambda request: asked.append(request.url))
        page.on("requestfinished", lambda request: finished.append(request))
        page.goto(table.url("sheet", table.characters[0]))
        page.evaluate("document.fonts.ready.then(() => {})")
        page.wait_for_timeout(1500)
        sizes = [request.sizes() for request in finished]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    foreign = sum(not url.startswith((f"{rig.site.url}/", "data:")) for url in asked)
    yield at_most(measure, total / 1000, 130, "kB", f"{len(sizes)} responses, with headers")
    yield Figure("Requests to another host", str(foreign), "none", not foreign)
