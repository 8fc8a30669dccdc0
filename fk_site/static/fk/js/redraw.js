// Brings #live up to date with a page from the server. Morphing is slow on a phone, and most news
// touches one corner, so only the parts that differ from the last such page are morphed.
const redraw = (() => {
  let last;

  const alike = (a, b) => a.cloneNode().isEqualNode(b.cloneNode()) && a.childNodes.length === b.childNodes.length;

  // The smallest elements with ids that hold every difference, or null if that takes a larger one.
  function changedParts(old, next) {
    if (old.isEqualNode(next)) return [];
    if (alike(old, next)) {
      const parts = [...next.childNodes].map((child, n) => changedParts(old.childNodes[n], child));
      if (!parts.includes(null)) return parts.flat();
    }
    return next.id && next.id === old.id ? [next] : null;
  }

  return async (html) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    const next = page.getElementById("live"), old = last;
    const { revision } = next.dataset;
    next.dataset.revision = document.getElementById("live").dataset.revision;
    if (old) old.dataset.revision = next.dataset.revision;
    last = undefined; // If a morph fails, the next starts afresh.
    for (const part of old ? changedParts(old, next) : [next]) {
      const target = document.getElementById(part.id);
      await htmx.swap({ text: part.outerHTML, target, sourceElement: target, swap: "outerMorph settle:0" });
    }
    last = next;
    if (document.title !== page.title) document.title = page.title;
    document.getElementById("live").dataset.revision = revision;
  };
})();
