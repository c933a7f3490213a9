import { findCheck } from '../../../../actions/nodes/check';
import { savingThrow } from '../../../../actions/nodes/saving-throw';
import type { Renewal } from '../../../../features/library/catalogue';
import { given } from '../../../../features/records/records';
import type { Values } from '../../../../kernel/forms/field';
import type { Action } from '../../../../kernel/model/action';
import type { Entry } from '../../../../kernel/model/entry';
import { INNATE, sheetForm, spellForm } from '../../sheet/sheet';
import { levelFor } from './class-lists';
import { DC_NOTE, reaching } from './creature-import';
import { powerOnSheet } from './spell-words';

const BEARER_KEYS = ['class', 'uses', 'cost', 'book', 'known'];

/** The DC that the creature's file printed, as far as its copy still shows. */
function printedDc(copy: Values, modifier: number, hasStatBlock: boolean): number | null {
  const { summary, save, extraDc } = spellForm.read(copy);
  const asksSave =
    save !== 'none' ||
    (Array.isArray(copy.action) && findCheck(savingThrow, copy.action as Action) !== null);
  const [, noted] = DC_NOTE.exec(summary) ?? [];
  if (noted) return Number(noted);
  const isPrinted = asksSave && (hasStatBlock || extraDc !== 0);
  return isPrinted ? 10 + Number(copy.level ?? 1) + modifier + extraDc : null;
}

function spell(copy: Values, fresh: Values, former: Values | undefined, sheet: Values): Values {
  const { class: classId, time } = spellForm.read(copy);
  const hasStatBlock = Boolean(sheet.statBlock);
  const ownLevel = Number(copy.level ?? 1);
  // A stat block lists class spells under their levels. Elsewhere a level came from the library.
  const keepsLevel =
    (hasStatBlock && classId !== INNATE) || (former && ownLevel !== levelFor(former, classId));
  const level = keepsLevel ? ownLevel : levelFor(fresh, classId);
  const { modifier } = powerOnSheet(sheet, copy);
  const dc = printedDc(copy, modifier, hasStatBlock);
  const isQuickened = time === 'swift' && former?.time !== 'swift';
  return {
    ...fresh,
    ...given(Object.fromEntries(BEARER_KEYS.map((key) => [key, copy[key] ?? null]))),
    ...(isQuickened && { time }),
    ...(dc !== null && { extraDc: Math.max(-20, Math.min(20, dc - 10 - modifier - level)) }),
    level,
  };
}

function sheet({ values, spells }: Entry): Values {
  return {
    ...values,
    classes: sheetForm.read(values).classes.map((entry) => reaching(entry, spells)),
  };
}

export const renewal: Renewal = {
  ownKeys(copy, former) {
    const isNote = DC_NOTE.test(String(copy.summary));
    const ofStandIn = former ? [] : ['school', 'rounds', ...(isNote ? ['summary'] : [])];
    return [...BEARER_KEYS, 'extraDc', 'time', ...ofStandIn];
  },
  spell,
  sheet,
};
