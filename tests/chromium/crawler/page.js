// The crawler's eyes. These functions run in the page.

/** Keeps the latest update, and notes each refusal and each game that goes without a question. */
export function spy() {
  const tauri = window.__TAURI_INTERNALS__;
  const { invoke } = tauri;
  const seen = (window.seen = {
    update: null,
    faults: [],
    pending: 0,
    givenUp: new Set(),
    tried: new Set(),
  });
  const take = (update) => {
    const before = seen.update;
    if (!update?.revision || update.revision < before?.revision) return;
    seen.update = update;
    if (before?.settings.player !== update.settings.player) return;
    // Playing on the new board gives up the game that was left with F2. The model test checks when.
    if (before.sitting?.left && update.sitting?.id === before.sitting.id && !update.sitting.left)
      seen.givenUp.add(before.sitting.left.id);
    for (const { id, pairsLeft, pairsTotal, wordsKnown } of before.unfinished) {
      const isThere = update.sitting?.id === id || update.unfinished.some((it) => it.id === id);
      if (!isThere && (pairsLeft < pairsTotal || wordsKnown?.[0]) && !seen.givenUp.has(id))
        seen.faults.push(`A game with ${pairsLeft} of ${pairsTotal} pairs left went unasked`);
    }
  };
  tauri.invoke = async (command, values) => {
    if (command === "plugin:event|listen") {
      const handler = (event) => (take(event.payload), values.handler(event));
      return invoke(command, { handler });
    }
    if (command === "decide_replacing" && values.replace)
      seen.givenUp.add(seen.update.replacing?.id);
    // Undoing a merge hands games back to their player.
    if (command === "restore_player")
      seen.update.unfinished.forEach((it) => it.beganBy !== null && seen.givenUp.add(it.id));
    const isAwaited = command !== "seek_replay" && command !== "judge_sketch";
    seen.pending += isAwaited;
    try {
      const answer = await invoke(command, values);
      take(answer?.update ?? answer);
      return answer;
    } catch (failure) {
      const { sitting, duo } = seen.update;
      // A clock or a rival can end a game while a click is on its way.
      const isLate =
        failure.refusal === "over" && (sitting ?? duo.games[0]) && /select|pick/.test(command);
      if (!isLate) seen.faults.push(`${command} was refused: ${JSON.stringify(failure)}`);
      throw failure;
    } finally {
      seen.pending -= isAwaited;
    }
  };
}

/** What is on screen once every command has been answered. `roll` picks among the controls. */
export async function look(roll, isLeaving) {
  const { seen } = window;
  do await new Promise((next) => setTimeout(next));
  while (seen.pending);
  const dialog = document.querySelector("dialog[open]");
  const top = dialog ?? document.querySelector("main") ?? document.body;
  const parts = dialog
    ? []
    : [".pause", ".transport", ".table .countdown"].filter((it) => top.querySelector(it));
  const screen = top.className.replace(/sheet |confirm | ?best/g, "").trim() + parts.join("");
  const isOpen = (it) =>
    it.checkVisibility({ visibilityProperty: true }) &&
    !it.closest(":disabled, [aria-disabled=true], [inert]") &&
    !it.control?.disabled;
  const all = [...top.querySelectorAll("button, label, summary")].filter(isOpen);
  const exits = all.filter((it) =>
    it.matches(":has(.lucide-house, .lucide-log-out), .leave .sheet-foot :not(.primary)"),
  );
  // A choice among forty shapes counts as one control, or Start would hardly ever be pressed.
  const groups = [
    ...Map.groupBy(
      isLeaving ? exits : all,
      (it) => it.closest("fieldset.choice, table") ?? it,
    ).values(),
  ];
  const primary = !isLeaving && roll[2] < 0.15 && all.find((it) => it.matches(".primary"));
  const group = groups[Math.floor(roll[0] * groups.length)];
  // Half of the time it goes for a control that it has not tried, which leads to the far corners.
  const keyOf = (it) => `${screen} ${it.ariaLabel ?? it.textContent}`;
  const untried = groups
    .filter((it) => it.length < 6)
    .flat()
    .filter((it) => !seen.tried.has(keyOf(it)));
  const fresh = roll[2] > 0.5 && untried[Math.floor(roll[0] * untried.length)];
  const control = (window.control =
    primary || fresh || group?.[Math.floor(roll[1] * group.length)]);
  if (control) seen.tried.add(keyOf(control));
  control?.scrollIntoView({ block: "nearest" });
  const box = control?.getBoundingClientRect();
  const { sitting, duo, settings } = seen.update;
  const game = duo?.games[0] ?? (sitting?.watching ? null : sitting?.game);
  const isLive = !dialog && !parts.length && screen !== "home" && game?.status === "playing";
  const problem = document.querySelector(".notice.problem p")?.textContent;
  return {
    screen,
    faults: [...seen.faults.splice(0), ...(problem ? [`A problem is shown: ${problem}`] : [])],
    control: box && {
      name: (control.ariaLabel ?? control.textContent).trim().slice(0, 30),
      point: [box.x + box.width / 2, box.y + box.height / 2],
      field:
        control.control?.matches("textarea, [type=text]:not([inputmode])") &&
        control.control.tagName,
    },
    game: isLive
      ? {
          grid: game.grid,
          marks: game.marks,
          paths: game.paths,
          selected: game.selected,
          isStuck: game.burntOut || game.fogLeftMs > 0,
        }
      : null,
    traits: [
      `language ${settings.language}`,
      ...(isLive ? [`mode ${duo ? "duo" : (game.setup.setup ?? game.setup).mode}`] : []),
      ...(isLive ? game.marks.map(({ mark }) => `mark ${mark}`) : []),
      ...(isLive && game.pictured ? ["album"] : []),
    ],
  };
}
