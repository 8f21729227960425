import type { JSX } from "preact";
import { versus } from "../../app/state";
import type { Seat } from "../../bindings";
import { Portrait } from "../players/Portrait";

export const faceOf = (seat: Seat): number | undefined =>
  versus.value?.faces.find(([owner]) => owner === seat)?.[1];

/** A computer player's face. People bring none into a room. */
export function Face({ seat }: { seat: Seat }): JSX.Element | null {
  const picture = faceOf(seat);
  return picture ? <Portrait picture={picture} /> : null;
}
