// Beside a board of words: the pairs that have gone, so that they can be read once more.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../app/words";
import type { DrillView } from "../../bindings";
import { PairList } from "./PairList";
import "./lists.css";

export function Matched({ drill, grid }: { drill: DrillView; grid: number[][] }): JSX.Element {
  const [left, order] = [new Set(grid.flat()), useRef<number[]>([])];
  const gone = drill.list.pairs.map((_, at) => at).filter((at) => !left.has(at + 1));
  // The latest is at the top.
  order.current = [
    ...gone.filter((at) => !order.current.includes(at)),
    ...order.current.filter((at) => gone.includes(at)),
  ];
  const pairs = order.current.flatMap((at) => drill.list.pairs.slice(at, at + 1));
  return (
    <section class="matched" aria-labelledby="matched-title">
      <h2 id="matched-title">{t("words-matched")}</h2>
      {pairs.length > 0 && <PairList pairs={pairs} label={t("words-matched")} />}
    </section>
  );
}
