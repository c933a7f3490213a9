import { flattened } from './scan';

export const MANEUVERS = ['bull rush', 'disarm', 'grapple', 'overrun', 'sunder', 'trip'] as const;
export type Maneuver = (typeof MANEUVERS)[number];

export interface ManeuverLine {
  usual: number;
  /** Null is that it cannot be done to this creature. */
  exceptions: Partial<Record<Maneuver, number | null>>;
}

const STEMS: Record<Maneuver, RegExp> = {
  'bull rush': /bull.?rush/,
  disarm: /disarm/,
  grapple: /grappl|grab/,
  overrun: /overrun/,
  sunder: /sunder/,
  trip: /trip/,
};

/** "When grappling" only names the manoeuvre. Any other "when" is a circumstance. */
const ONLY_AT_TIMES = /\bwhen\b(?! (?:grappl|tripp|disarm|sunder|overrunn|bull.?rush)ing$)/;

/** A CMB or a CMD with its exceptions: "30 (34 vs. trip)". Null if it has no number. */
export function readManeuverLine(text: string): ManeuverLine | null {
  const [, usual, remarks = ''] =
    /^([+-]? ?\d{1,3})\*?(?: ?\((.*)\))?\.?$/.exec(flattened(text).toLowerCase()) ?? [];
  if (usual === undefined) return null;
  const line: ManeuverLine = { usual: Number(usual.replace(' ', '')) + 0, exceptions: {} };
  for (const remark of remarks
    .split(/[,;] ?(?=[+-]?\d|can|immune|[a-z. ]+ [+-]?\d+(?:[,;]|$))/)
    .filter((each) => !ONLY_AT_TIMES.test(each))) {
    const [printed] = /^[+-]?\d{1,3}|(?<=^[a-z. ]+ )[+-]?\d{1,3}$/.exec(remark) ?? [];
    if (!printed && !/^(?:can't|cannot|immune)/.test(remark)) continue;
    // Among the plain numbers of a CMD, a signed one is added to it.
    const isAdded =
      printed?.startsWith('+') && !/^[+-]/.test(usual) && / (?:vs|against)/.test(remark);
    for (const maneuver of MANEUVERS.filter((each) => STEMS[each].test(remark)))
      line.exceptions[maneuver] = printed ? Number(printed) + (isAdded ? line.usual : 0) : null;
  }
  return line;
}
