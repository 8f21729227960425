// The words on screen, from the Fluent catalogues of the one language that is in use.

import {
  FluentBundle,
  FluentNumber,
  type FluentResource,
  type FluentVariable,
} from "@fluent/bundle";
import { computed, signal } from "@preact/signals";
import { LANGUAGES, type Argument, type Language, type Phrase } from "../bindings";
import type { Messages } from "./messages";
import { settings, systemLanguage } from "./state";

const CATALOGUES = import.meta.glob<FluentResource>(
  "../../../assets/locales/*/{screens,tiles,pictures,messages,levels}.ftl",
  {
    import: "default",
  },
);

const current = signal<{ language: Language; bundle: FluentBundle }>({
  language: "en",
  bundle: new FluentBundle("en"),
});

/** The language that is on screen. A newly chosen one takes over once it has loaded. */
export const language = computed(() => current.value.language);

const chosen = computed(() => settings.value.language ?? systemLanguage.value);

async function read(language: Language): Promise<FluentBundle> {
  const own = Object.entries(CATALOGUES).filter(([file]) => file.includes(`/${language}/`));
  const bundle = new FluentBundle(language, { useIsolating: false });
  for (const resource of await Promise.all(own.map(([, read]) => read())))
    bundle.addResource(resource);
  return bundle;
}

let guess: { language: Language; bundle: Promise<FluentBundle> } | undefined;

/** Most play in their system's language, so that is read while Rust answers. Tells which it is. */
export function warmUpWords(): Language {
  const wanted = /^zh-(TW|HK|Hant)/i.test(navigator.language)
    ? "zh-Hant"
    : navigator.language.slice(0, 2);
  const language = LANGUAGES.find(({ tag }) => tag.startsWith(wanted))?.tag ?? "en";
  guess = { language, bundle: read(language) };
  // The first use of these loads their data.
  setTimeout(() => [new Intl.PluralRules(language).select(1), (1).toLocaleString(language)]);
  return language;
}

async function load(language: Language): Promise<void> {
  const loading = guess?.language === language ? guess.bundle : read(language);
  guess = undefined;
  const bundle = await loading;
  if (language === chosen.peek()) current.value = { language, bundle };
}

/** Resolves once the first language has loaded. */
export function followLanguage(): Promise<void> {
  return new Promise((loaded) => chosen.subscribe((next) => void load(next).then(loaded)));
}

type Variables<Id extends keyof Messages> = [Messages[Id]] extends [never]
  ? []
  : [Record<Messages[Id], string | number>];

/** The ids of the messages that take no variables. */
export type Label = {
  [Id in keyof Messages]: [Messages[Id]] extends [never] ? Id : never;
}[keyof Messages];

export function t<Id extends keyof Messages>(id: Id, ...[variables]: Variables<Id>): string {
  return lookUp(id, variables);
}

/** For an id that is made from data, and so has no type. A missing message shows as its id. */
export function lookUp(id: string, variables?: Record<string, FluentVariable>): string {
  const { bundle } = current.value;
  const pattern = bundle.getMessage(id)?.value;
  return pattern ? bundle.formatPattern(pattern, variables, []) : id;
}

/** A message from Rust, in the language on screen; or the page's own text as it is. */
export function worded(message: Phrase | string): string {
  if (typeof message === "string") return message;
  const value = (it: Argument): string | FluentNumber =>
    typeof it === "number" ? new FluentNumber(it, { useGrouping: false }) : worded(it);
  const values = Object.entries(message.args).map(([name, it]) => [name, value(it)] as const);
  return lookUp(message.id, Object.fromEntries(values));
}

/** Each language by its own name, so that anyone can find theirs. Chinese comes first. */
export const LANGUAGE_OPTIONS = LANGUAGES.map(({ tag, name }) => ({
  value: tag,
  label: name,
  lang: tag,
})).sort((a, b) => Number(b.value.startsWith("zh")) - Number(a.value.startsWith("zh")));
