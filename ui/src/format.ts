import journey from "../../assets/levels/journey.json";
import type { GameResult, Help, Recipe, Setup, Terms } from "./bindings";
import type { Words } from "./i18n/en";

const LEVELS = journey.flatMap(({ levels }) => levels);

/** mm:ss, rounded down. */
export function clock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number): string => String(part).padStart(2, "0");
  return `${two(Math.floor(seconds / 60))}:${two(seconds % 60)}`;
}

/** mm:ss.t, since a best time may fall by less than a second. */
export function exactClock(ms: number): string {
  return `${clock(ms)}.${Math.floor(ms / 100) % 10}`;
}

/** A setup's mode, and then whatever sets it apart. */
export function describeSetup(setup: Setup, words: Words): [string, string] {
  const mode = words.modes[setup.mode];
  if (setup.mode === "countdown") return [mode, words.difficulties[setup.difficulty]];
  if (setup.mode === "daily") return [mode, setup.date];
  if (setup.mode === "journey") {
    return [mode, words.journey.level(LEVELS.findIndex(({ id }) => id === setup.level) + 1)];
  }
  if (setup.mode === "drawn") {
    return [mode, `${setup.rows}×${setup.cols} · ${setup.fingerprint.slice(0, 4).toUpperCase()}`];
  }
  if (setup.mode === "versus") {
    const { friends, strengths } = words.versus;
    const rivals = setup.computers ? strengths[setup.computers] : friends;
    return [mode, [rivals, ...describeTerms(setup.terms, words)].join(" · ")];
  }
  const limit =
    setup.mode === "classic" && setup.limit ? [words.limitOf(clock(setup.limit * 1000))] : [];
  return [mode, [...describeRecipe(setup.recipe, words), ...limit].join(" · ")];
}

export function describeTerms({ recipe, items }: Terms, words: Words): string[] {
  return [...describeRecipe(recipe, words), ...(items ? [words.versus.withItems] : [])];
}

function describeRecipe(
  { rows, cols, kinds, difficulty, shift, paths }: Recipe,
  words: Words,
): string[] {
  const details = [
    `${rows}×${cols}`,
    words.kindCount(kinds),
    words.difficulties[difficulty],
    shift !== "none" && words.shifts[shift],
    paths === "inside" && words.closedEdges,
  ];
  return details.filter((detail) => detail !== false);
}

export function describeHelp(help: Help, words: Words): string {
  const used = (["hints", "reshuffles", "undos"] as const).filter((kind) => help[kind] > 0);
  return used.map((kind) => words.helpUsed[kind](help[kind])).join(" · ") || words.helpUsed.none;
}

/** A result to paste to a friend, who can paste it into the game to get the same board. */
export function shareText({ setup, timeMs, help, code }: GameResult, words: Words): string {
  const what = [words.title, ...describeSetup(setup, words)].join(" ");
  return [what, exactClock(timeMs), describeHelp(help, words), code].join(" · ");
}

const BRIEF_NAME = 16;

/** A name that is short enough to stand in a heading or on one line. */
export function brief(name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  return letters.length > BRIEF_NAME ? `${letters.slice(0, BRIEF_NAME - 1).join("")}…` : name;
}

export const tenths = (ms: number): string => (Math.abs(ms) / 1000).toFixed(1);
