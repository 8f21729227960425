// Whether all on a screen can be seen and reached.

/** Runs in the page: whatever is outside the window, or outside a box that clips and cannot scroll. */
export function cutOff() {
  const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const parts = top.querySelectorAll(
    "button, label, h1, h2, h3, p, dt, dd, th, td, kbd, bdi, .tool small, canvas, [role=gridcell], .emblem",
  );
  const isCut = (part) => {
    let box = part.getBoundingClientRect();
    const within = (outer) =>
      box.left >= outer.left - 1 &&
      box.top >= outer.top - 1 &&
      box.right <= outer.right + 1 &&
      box.bottom <= outer.bottom + 1;
    for (let parent = part; parent !== top;) {
      parent = parent.parentElement;
      const [{ overflowY }, outer] = [getComputedStyle(parent), parent.getBoundingClientRect()];
      // What scrolls up and down can be reached. Sideways, only a board may, and a phone's rows
      // of tables and of players.
      if (
        overflowY === "auto" &&
        (parent.scrollWidth <= parent.clientWidth + 1 ||
          parent.matches(".scroller, [data-slim] :is(.records .list > div, .who)"))
      )
        box = outer;
      else if (overflowY !== "visible" && !within(outer)) return true;
    }
    return !within({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  };
  const overflows = (part) =>
    (part.matches("button") && part.scrollWidth > part.clientWidth + 12) ||
    (part.matches("bdi") && part.scrollHeight > part.clientHeight + 3);
  const buttons = [
    ...top.querySelectorAll(".home > * button, .home > button, .top button, .hud, .strip button"),
  ];
  const overlaps = (part) =>
    buttons.includes(part) &&
    buttons.some((other) => {
      const [a, b] = [part, other].map((it) => it.getBoundingClientRect());
      return (
        other !== part &&
        a.left < b.right &&
        b.left < a.right &&
        a.top < b.bottom &&
        b.top < a.bottom
      );
    });
  // A long name is meant to end in an ellipsis.
  return [...parts]
    .filter((part) => part.checkVisibility())
    .filter(
      (part) =>
        !part.closest(".unseen, .race dt bdi") &&
        (isCut(part) || overflows(part) || overlaps(part)),
    )
    .map((part) => part.outerHTML.replace(/<svg.*?<\/svg>/g, "").slice(0, 120))
    .slice(0, 3);
}

/** Runs in the page: text that leaves its control, or lies on other text. */
export function crowded() {
  const top = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const [lines, found] = [[], []];
  while (walker.nextNode()) {
    const [node, range] = [walker.currentNode, new Range()];
    const [part, text] = [node.parentElement, node.data.trim()];
    // A name ends in an ellipsis, a badge sits on a corner, and a panel may lie over the figures.
    const isExempt = part.closest(".unseen, .badge, .notices, .sample, bdi, q, option, textarea");
    const isCovered = top.querySelector(".pause") && !part.closest(".pause");
    if (!text || isExempt || isCovered || !part.checkVisibility()) continue;
    if (getComputedStyle(part).clipPath !== "none" || part.closest(".logo")) continue;
    range.selectNode(node);
    const frame = part.closest(
      ".button, .choice label, .figure, .banner, .message, .finding, .sheet-foot, .sheet-head",
    );
    const outer = frame?.getBoundingClientRect();
    const row = part.closest(".buttons, .button-row");
    const isStuck = !!row && getComputedStyle(row).position === "sticky";
    let scroller = part;
    while (scroller !== top && getComputedStyle(scroller).overflowY !== "auto")
      scroller = scroller.parentElement;
    for (const { left, right, top: y, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left, right, top: y + 0.25 * height, bottom: y + 0.75 * height };
      const isOut =
        outer &&
        (left < outer.left - 1 ||
          right > outer.right + 1 ||
          box.top < outer.top ||
          box.bottom > outer.bottom);
      const under = lines.find(
        (it) =>
          it.scroller === scroller &&
          // What sticks to an edge has the rest scroll away under it.
          it.isStuck === isStuck &&
          // Pieces of one run of text follow each other, though their boxes overlap when it is tilted.
          it.node !== node.previousSibling &&
          it.left < right - 1 &&
          left < it.right - 1 &&
          it.top < box.bottom &&
          box.top < it.bottom,
      );
      if (isOut || under) found.push(under ? `${text} on ${under.text}` : text);
      lines.push({ ...box, text, scroller, node, isStuck });
    }
  }
  return found;
}
