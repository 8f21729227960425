import { computed } from "@preact/signals";
import {
  MARKS,
  type Bests,
  type Detail,
  type GameResult,
  type Help,
  type Idea,
  type Mode,
  type Outcome,
  type OwnBoard,
  type Setup,
  type Unfinished,
} from "../bindings";
import { keptBoards } from "./kept";
import { baseOf } from "./setups";
import { webAddress } from "./state";
import { language, t, worded } from "./words";

function numbers(options: Intl.NumberFormatOptions): (value: number) => string {
  const format = computed(() => new Intl.NumberFormat(language.value, options));
  return (value) => format.value.format(value);
}

export const numeral = numbers({ useGrouping: "min2" });
export const percent = numbers({ style: "percent" });
export const oneDecimal = numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** mm:ss, rounded down. */
export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number): string => String(part).padStart(2, "0");
  return `${two(Math.floor(seconds / 60))}:${two(seconds % 60)}`;
}

/** mm:ss.t, since a best time may fall by less than a second. */
export function exactClock(ms: number): string {
  return clock(ms) + oneDecimal((Math.floor(ms / 100) % 10) / 10).slice(1);
}

/** A day of the calendar is no moment, so it is worked with in UTC. */
export const sayDate = (date: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(language.value, { ...options, timeZone: "UTC" });

/** Several of My boards may have one outline. Their rules then tell which is meant. */
function nameOfOutline(outline: string, details: Detail[]): string {
  const boards = keptBoards()?.items.filter((it) => [it.outline, it.plain].includes(outline));
  const shift = details.find((it) => it.type === "shift")?.shift ?? "none";
  const paths = details.some(({ type }) => type === "closed-edges") ? "inside" : "outside";
  const hasRules = ({ sketch }: OwnBoard): boolean =>
    sketch.shift === shift && sketch.paths === paths;
  const name = (boards?.find(hasRules) ?? boards?.[0])?.sketch.name ?? "";
  return brief(name || t("mode-drawn"));
}

function describeDetail(detail: Detail, _at: number, details: Detail[]): string {
  switch (detail.type) {
    case "size":
      return `${detail.rows}×${detail.cols}`;
    case "shape":
      return worded(detail.name);
    case "outline":
      return nameOfOutline(detail.outline, details);
    case "kinds":
      return t("kind-count", { n: detail.kinds });
    case "difficulty":
      return t(`difficulty-${detail.difficulty}`);
    case "shift":
      return t(`shift-${detail.shift}`);
    case "closed-edges":
      return t("closed-edges");
    case "limit":
      return t("limit-of", { time: clock(detail.seconds * 1000) });
    case "level":
      return t("journey-level", { n: detail.number });
    case "wonder":
      return t("wonder-level", { n: detail.number });
    case "marks":
      return detail.marks.length === MARKS.length
        ? t("marks-all")
        : detail.marks.map((mark) => t(`mark-${mark}`)).join(" · ");
    case "rivals":
      return t(detail.strength ? `versus-strength-${detail.strength}` : "versus-friends");
    case "without-gifts":
      return t("run-without-gifts");
    case "items":
      return t("versus-with-items");
    case "text":
      return /^\d{4}-\d\d-\d\d$/.test(detail.text)
        ? sayDate(detail.text, { dateStyle: "medium" })
        : detail.text;
  }
}

export const describeDetails = (details: Detail[]): string =>
  details.map(describeDetail).join(" · ");

export const modeName = (setup: Setup): string => t(`mode-${baseOf(setup).mode}`);

/** A setup's mode, and then whatever sets it apart. */
export function describeSetup({ setup, mode }: { setup: Setup; mode: Mode }): string {
  return [modeName(setup), ...mode.details.map(describeDetail)].join(" · ");
}

/** The mark to beat, in a mode that ranks by one. */
export function describeBest(
  { ranksBy }: Mode,
  { timeMs, score }: Bests,
  time = exactClock,
): string | undefined {
  return {
    time: timeMs === null ? undefined : time(timeMs),
    score: score === null ? undefined : numeral(score),
    help: undefined,
    nothing: undefined,
  }[ranksBy];
}

export function describeIdea(idea: Idea): string {
  if (idea.type === "shift") return t("journey-shift", { name: t(`shift-${idea.shift}`) });
  return idea.type === "mark"
    ? t("journey-mark", { rule: t(`mark-${idea.mark}-rule`) })
    : t(`journey-${idea.type}`);
}

/** How far a game has come. */
export function describeProgress({ stage, pairsLeft, wordsKnown }: Unfinished): string {
  if (wordsKnown) return t("words-progress", { n: wordsKnown[0], total: wordsKnown[1] });
  return stage === null ? t("home-pairs-left", { n: pairsLeft }) : t("run-stage-of", { n: stage });
}

/** Whose it is, what it is, and how far it has come. */
export function describeUnfinished(game: Unfinished): string {
  const whose = game.beganBy === null ? [] : [brief(playerName(game.beganBy))];
  const what = game.listName ? brief(game.listName, 20) : modeName(game.setup);
  return [...whose, what, describeProgress(game)].join(" · ");
}

export function describeHelp({ help, outcome }: { help: Help; outcome?: Outcome }): string {
  const kinds = (["hints", "reshuffles", "undos"] as const).filter((kind) => help[kind] > 0);
  const used = kinds.map((kind) => t(`help-used-${kind}`, { n: help[kind] }));
  if (help.freeHints) used.push(t("help-used-free-hints", { n: help.freeHints }));
  if (outcome === "revealed") used.push(t("help-used-solution"));
  return used.join(" · ") || t("help-used-none");
}

/** Opens the board that has this code, where the game has an address on the web. */
export const linkTo = (code: string | null): string | null =>
  code && webAddress.value && `${webAddress.value}#${code}`;

/** A result to paste to a friend, who can paste it into the game to get the same board. */
export function shareText(result: GameResult, details: Detail[]): string {
  const { setup, timeMs, code, practised } = result;
  const what = [t("title"), modeName(setup), describeDetails(details)].join(" ");
  return [
    what,
    exactClock(timeMs),
    describeHelp(result),
    ...(practised ? [t("practised")] : []),
    ...(code ? [linkTo(code) ?? code] : []),
  ].join(" · ");
}

const BRIEF_NAME = 16;

/** A name that is short enough to stand in a heading or on one line. */
export function brief(name: string, most = BRIEF_NAME): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : name;
}

export const tenths = (ms: number): string => oneDecimal(Math.abs(ms) / 1000);

export const playerName = (name: string): string => name || t("players-nameless");
