import type { CombatLines } from '../../features/records/records';
import { itemsIn, lastMatch } from '../../features/records/scan';
import { SIZES, TYPES } from '../../features/records/vocabulary';
import { abilityLines } from './abilities';
import { spellsStart } from './spell-blocks';
import { Stretch } from './stretch';

// Finds the lines that a fight is run from. What each line means is read when a rule needs it.

const ARMOR_CLASS = /(?<![a-z])(?:defen[cs]es?[ -]*)?ac:? ?\d/i;
const SAVES = /fort(?:itude)?[:.]? ?[+-]? ?\d/i;
const OWN_EXCEPTION = /(fort|ref|will)\w{0,5}[:.]? ?[+-]? ?\d{1,3}\*? ?(\([+-][^()]{1,100}\))/gi;
/** From the first bonus against something, up to the capital of any label that is not known. */
const AGAINST_SOMETHING =
  /[+-] ?\d{1,2} (?:[a-z]+ ){0,5}(?:[vV][sS]\b|versus|against).*?(?= (?!V[sS]\b)[A-Z][a-z]+ [A-Za-z\d]|$)/;
/** An attack's own "melee" or "ranged" is followed by its damage, or ends it. */
const attackLabel = (word: string): string => `${word}(?! ?(?:touch ?)?(?:\\(|[,;]|$| or ))`;
const [MELEE, RANGED] = [
  new RegExp(attackLabel('melee'), 'i'),
  new RegExp(attackLabel('ranged'), 'i'),
];
const SPECIAL_ATTACKS = /special attacks?|offensive abilities/i;
const SPEED = /(?:speed|spd)[:.]?(?= ?(?:\d|fly|swim|climb|burrow))/i;
const REACH = /reach:?(?= ?\d)/i;
const OFFENSE = new RegExp(
  `offen[cs]e|(?:speed|spd)[:.]? ?(?:\\d|fly|swim|climb|burrow)|${MELEE.source}|${RANGED.source}|${SPECIAL_ATTACKS.source}`,
  'i',
);
const IN_OFFENSE = new RegExp(`${OFFENSE.source}|(?:space|reach):? ?\\d`, 'i');
const STATISTICS =
  /tactics|statistics|(?:before|during) combat|str:? ?[\d-]{1,3}\*?[,;]? dex|base atk|special abilities/i;
const DEFENCE_LABEL =
  /defensive abilit(?:y|ies)|(?:dr|sr|damage reduction|spell resistance):? ?\d|immun(?:e|ities)\b|(?<!(?:acid|cold|electricity|fire|sonic|poison|spell) )immunity\b|resist(?:ances)?\b|weakness(?:es)?(?=:? \S)/gi;
const HEALING = /(?:fast healing|regeneration):? ?\d{1,3}(?: ?\(_*\))?/gi;
const MANEUVERS = (label: string): RegExp =>
  new RegExp(`(?<=${label}:? ?)[+-]? ?\\d{1,3}\\*?(?: ?\\(_*\\))?`, 'i');
const [CMB, CMD] = [MANEUVERS('cmb'), MANEUVERS('cmd')];
/** Tactics restate a CMB above it. */
const BASE_ATTACK = /(?:base atk|base attack(?: bonus)?|\bbab)[:.]? ?[+-]? ?\d/i;
const GEAR = /(?:combat |other )?(?<!npc )gear\b/i;
const LIST_END =
  /traits |skills|languages|\bsq |(?:combat|other) gear|\bgear |ecology|environment|special abilities|description|(?<!pack )tactics|-{4}|(?<!\b(?:imp|gr|prof))\. /i;
const GEAR_END =
  /ecology|environment|special abilities|description|tactics|-{4}|\. |(?<=\d [gsc]p) (?=\p{L}{3})/iu;
const TREASURE = /(?<=treasure:? )(?:incidental|standard|double|triple|npc gear)(?: ?\(_*\))?/i;
const KIND = new RegExp(
  `(?:(?<![a-z])(?:[lnc][gne]|n)\\*? )?(?:${SIZES}) (?:${TYPES})(?: ?\\([^()]{1,150}\\))?`,
  'gi',
);

/** A semicolon goes back where a line break was lost. */
function defencesIn(guard: Stretch): string {
  const healing = [...guard.before(SAVES).hidden.matchAll(HEALING)].map(({ index, 0: found }) =>
    guard.text.slice(index, index + found.length),
  );
  const labelled = (guard.has(SAVES) ? guard.from(SAVES) : guard).from(DEFENCE_LABEL);
  const starts = [...labelled.hidden.matchAll(DEFENCE_LABEL)].map(({ index }) => index);
  const lines = starts.map((start, index) =>
    labelled.slice(start, starts[index + 1]).content.replace(/^defensive abilit(?:y|ies):? ?/i, ''),
  );
  return [...lines, ...healing].filter(Boolean).join('; ');
}

/** A figure in parentheses is a total in one book and a bonus in the next, so it keeps its save's name. */
function saveBonusesIn(guard: Stretch): string {
  const { content: text } = guard.from(SAVES).before(DEFENCE_LABEL);
  const own = [...text.matchAll(OWN_EXCEPTION)].map(([, save, words]) => `${save} ${words}`);
  const [common = ''] = AGAINST_SOMETHING.exec(text.replace(OWN_EXCEPTION, '')) ?? [];
  return [common.includes('(') ? common : common.replace(/\)$/, ''), ...own]
    .filter(Boolean)
    .join('; ');
}

function gearIn(statistics: Stretch): string {
  const carried = statistics
    .before(/special abilities/i)
    .after(GEAR)
    .before(GEAR_END)
    .content.replace(/;? ?other gear:? /i, ', ')
    .replace(/\[\w+\]/g, '');
  const treasure = statistics.matching(TREASURE);
  const [, items] = /\((.*)\)/.exec(treasure) ?? [];
  return [carried, items ?? (treasure && `${treasure} treasure`)].filter(Boolean).join(', ');
}

/** Away from its label, a dragon's "fire" would not say what it is. */
function asAura(head: string): string {
  return head.replace(/^(?:acid|cold|electricity|fire)(?= ?\(|$)/i, '$& aura');
}

export function readCombat(header: string, text: string): CombatLines {
  const body = new Stretch(text);
  const top = body.before(STATISTICS);
  const guard = (top.has(ARMOR_CLASS) ? top.from(ARMOR_CLASS) : top).before(OFFENSE);
  const fighting = top.has(ARMOR_CLASS) ? top.from(ARMOR_CLASS).from(OFFENSE) : top;
  const offense = fighting.slice(0, spellsStart(fighting.hidden));
  const line = (label: RegExp, within = offense): string =>
    within.after(label).before(IN_OFFENSE).content;
  const statistics = body.from(body.has(BASE_ATTACK) ? BASE_ATTACK : /\bcmb\b/i);
  const [melee, ranged] = [line(MELEE), line(RANGED)];
  // Some books put the special attacks after the spells.
  const special = offense.has(SPECIAL_ATTACKS) ? line(SPECIAL_ATTACKS) : line(SPECIAL_ATTACKS, top);
  const aura = top.before(ARMOR_CLASS).after(/\baura\b(?! sight)/i).content;
  const qualities = itemsIn(statistics.after(/\bsq\b/i).before(LIST_END).content).filter(
    (quality) => /\/day/i.test(quality),
  );
  return {
    kind: lastMatch(KIND, header)?.[0].replace('*', '') ?? '',
    melee,
    ranged,
    speed: line(SPEED),
    reach: line(REACH),
    cmb: statistics.matching(CMB).trim(),
    cmd: statistics.matching(CMD).trim(),
    defences: defencesIn(guard),
    saveBonuses: saveBonusesIn(guard),
    abilities: abilityLines(
      body,
      [...itemsIn(aura).map(asAura), ...itemsIn(special), ...qualities]
        .filter((head) => /^\p{L}/u.test(head))
        .map((head) => head.replaceAll('*', '')),
      `${melee} ${ranged}`,
    ),
    feats: statistics.after(/feats/i).before(LIST_END).content,
    gear: gearIn(statistics),
  };
}
