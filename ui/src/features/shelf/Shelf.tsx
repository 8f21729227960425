// Achievements and medals.

import {
  Award,
  Brain,
  CalendarCheck,
  CalendarHeart,
  Coffee,
  Crown,
  Flag,
  Flame,
  Footprints,
  Gem,
  Grid3x3,
  Handshake,
  Hourglass,
  Leaf,
  Maximize,
  Medal as MedalIcon,
  Moon,
  Mountain,
  Move,
  Shapes,
  ShieldCheck,
  Snowflake,
  Sparkles,
  Sprout,
  Star,
  Swords,
  Timer,
  TreePine,
  Trophy,
  Zap,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { language, t } from "../../app/words";
import type { Achievement, Feat, Medal } from "../../bindings";
import { Sheet } from "../../widgets/Dialog";
import { useLoaded } from "../../widgets/hooks";
import { earned } from "../play/ending";
import "./shelf.css";

// prettier-ignore
const ICONS: Record<Feat, LucideIcon> = {
  "first-win": Sprout, regular: Award, veteran: TreePine, unaided: Leaf, "self-reliant": Gem, unbeaten: ShieldCheck,
  quick: Timer, lightning: Zap, large: Grid3x3, giant: Maximize, hard: Mountain, "every-shift": Move,
  collector: Shapes, "every-mark": Sparkles, "beat-the-clock": Hourglass, thinker: Brain,
  "first-chapter": Footprints, "journeys-end": Moon, "journey-stars": Star,
  thaw: Snowflake, "wonders-end": Flag, "wonder-stars": Star, week: CalendarCheck, "hundred-days": CalendarHeart,
  halfway: Flame, "run-won": Trophy, "hard-run-won": Crown, unhurried: Coffee, "master-beaten": Swords,
  "good-company": Handshake,
};

function Badge({
  achievement: { feat, count, goal, earnedBy },
}: {
  achievement: Achievement;
}): JSX.Element {
  const Icon = ICONS[feat];
  return (
    <li class={earnedBy === null ? "feat" : "feat earned"}>
      <span class="seal">
        <Icon aria-hidden="true" />
      </span>
      <p>
        <b>{t(`feat-${feat}`)}</b>
        <span class="unseen"> {t(earnedBy === null ? "shelf-not-yet" : "shelf-earned")} </span>
        <small>
          {t(`feat-${feat}-note`)}
          {earnedBy === null && count > 0 && ` · ${count}/${goal}`}
        </small>
      </p>
    </li>
  );
}

function Month({ medal: { month, won, days, grade } }: { medal: Medal }): JSX.Element {
  const name = new Intl.DateTimeFormat(language.value, {
    year: "numeric",
    month: "short",
    timeZone: "UTC",
  });
  return (
    <li class={`feat ${grade ?? ""}`}>
      <span class="seal">
        <MedalIcon aria-hidden="true" />
      </span>
      <p>
        <b>{name.format(new Date(month))}</b>{" "}
        <small>
          {grade && `${t(`medal-${grade}`)} · `}
          {won}/{days}
        </small>
      </p>
    </li>
  );
}

export function Shelf(): JSX.Element | null {
  const shelf = useLoaded("list_shelf");
  if (!shelf) return null;
  const { achievements, medals } = shelf;
  const won = achievements.filter(({ earnedBy }) => earnedBy !== null);
  return (
    <Sheet class="shelf" title={t("shelf-title")}>
      {/* Focusable, so that the keyboard can scroll a page that has no controls. */}
      <h3 tabIndex={0} data-first>
        {t("shelf-count", { n: won.length, all: achievements.length })}
      </h3>
      <ul>
        {[...new Set([...won, ...achievements])].map((achievement) => (
          <Badge key={achievement.feat} achievement={achievement} />
        ))}
      </ul>
      <h3>{t("shelf-medals")}</h3>
      <p class="note">{t("shelf-medals-note")}</p>
      {medals.length > 0 && (
        <ul>
          {medals.map((medal) => (
            <Month key={medal.month} medal={medal} />
          ))}
        </ul>
      )}
    </Sheet>
  );
}

/** On a result: what its game has added to the shelf. */
export function Earned(): JSX.Element | null {
  return earned.value.length === 0 ? null : (
    <p class="new-feats">
      <Award aria-hidden="true" />
      {t("shelf-new", {
        names: new Intl.ListFormat(language.value).format(
          earned.value.map(({ feat }) => t(`feat-${feat}`)),
        ),
      })}
    </p>
  );
}
