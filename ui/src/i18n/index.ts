import { computed } from "@preact/signals";
import type { Language, Phrase } from "../bindings";
import { settings, systemLanguage } from "../state";
import { en, type Words } from "./en";
import { zhHans } from "./zh-hans";
import { zhHant } from "./zh-hant";

const WORDS: Record<Language, Words> = { en, "zh-Hans": zhHans, "zh-Hant": zhHant };

/** Each language by its own name, so that anyone can find theirs. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
  en: "English",
};

export const language = computed(() => settings.value.language ?? systemLanguage.value);
export const t = computed(() => WORDS[language.value]);

export function phrase(say: (words: Words) => string): Phrase {
  return { en: say(en), "zh-Hans": say(zhHans), "zh-Hant": say(zhHant) };
}
