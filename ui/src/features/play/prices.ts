// What help costs, as its buttons say it.

import { t } from "../../app/words";
import type { GameView } from "../../bindings";

/** Empty where help takes no time. */
export function timePrice(game: GameView, ms: number): string {
  return ms ? t(`hud-${game.limitMs === null ? "added" : "taken"}`, { seconds: ms / 1000 }) : "";
}

export function hintPrice(game: GameView): string {
  const price = timePrice(game, game.tariff.hintMs);
  return price && game.freeReshuffle ? t("hud-free") : price;
}

export function reshufflePrice(game: GameView): string {
  if (game.mode.gentle) return "";
  if (game.freeReshuffle) return t("hud-free");
  if (game.stage) return t("run-one-life");
  return game.mode.raced ? t("versus-one-item") : timePrice(game, game.tariff.reshuffleMs);
}

/** A label, with how many are left where they are limited. */
export const counted = (label: string, left?: number): string =>
  left === undefined ? label : `${label} ${left}`;

export const reshuffleLabel = (game: GameView): string =>
  counted(
    t("hud-reshuffle"),
    game.stage || game.mode.raced ? undefined : game.allowance?.reshuffles,
  );
