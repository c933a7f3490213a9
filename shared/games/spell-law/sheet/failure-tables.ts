import {
  BAND_ENDS,
  form,
  hiddenIf,
  labelled,
  name,
  one,
  shownIf,
  table,
  text,
  whole,
  type Input,
  type ValuesOf,
} from '../../../kernel/forms/form';
import { banded } from '../../../kernel/rules/tables';

const PHOBIAS = ['phobia-spell', 'phobia-list', 'phobia-all'];

const rowForm = form({
  ...BAND_ENDS,
  label: name(),
  spell: one(
    'The spell',
    labelled({
      off: 'Goes off',
      delayed: 'Goes off a round late',
      lost: 'Is lost; PP kept',
      drained: 'Is lost with its PP',
    }),
  ),
  hits: whole('Hits', 0, [0, 999]),
  stun: whole('Stun', 0, [0, 99]),
  critical: text('Critical', { maxLength: 60 }),
  lasting: one(
    'Lasting',
    labelled({
      none: 'Nothing',
      'phobia-spell': 'Phobia: the spell',
      'phobia-list': 'Phobia: its list',
      'phobia-all': 'Phobia: all spells',
      wither: 'Withering (ft)',
      age: 'Ageing (years)',
      pray: 'Prayer (hours)',
      penitence: 'Penitence (days)',
    }),
  ),
  size: whole('Amount', 0, [0, 999], hiddenIf('lasting', 'none')),
  hours: whole('Hours', 1, [1, 999], shownIf('lasting', ...PHOBIAS)),
  text: text('In the log'),
});
export type Failure = ValuesOf<typeof rowForm>;
type Cells = Partial<Failure>;

/** The five realms' tables share their ranges, and differ in the backlash and the criticals. */
function realmTable(
  realm: string,
  backlash: Cells,
  critical: string,
  [c, d, e]: Cells[] = [],
): Input<Failure[]> {
  const severe = (
    from: number,
    severity: string,
    more: Cells = {},
  ): Cells & Pick<Failure, 'from' | 'label'> => ({
    ...more,
    from,
    label: `Critical ${severity}`,
    spell: 'drained',
    critical: `${severity} ${critical}`,
  });
  const rows = banded<Cells & Pick<Failure, 'from' | 'label'>>([
    { from: null, label: 'Unharmed' },
    { from: 1, label: 'Backlash', ...backlash },
    { from: 11, label: 'Delayed', spell: 'delayed' },
    { from: 26, label: 'Lost', spell: 'lost' },
    { from: 51, label: 'Drained', spell: 'drained' },
    severe(76, 'A'),
    severe(91, 'B'),
    severe(126, 'C', c),
    severe(201, 'D', d),
    severe(301, 'E', e),
  ]);
  return table(`Failure: ${realm}`, rowForm, rows, {
    section: 'Failure tables',
    bands: { from: null, to: null },
    hint: 'A phobia’s amount is its penalty, which lasts the hours given each time it is triggered.',
  });
}

export const failureTables = {
  mentalismFailure: realmTable('Mentalism', { stun: 1 }, 'depression', [
    { lasting: 'phobia-spell', size: 30, hours: 1 },
    { lasting: 'phobia-list', size: 40, hours: 4 },
    { lasting: 'phobia-all', size: 50, hours: 24 },
  ]),
  essenceFailure: realmTable('Essence', { hits: 10 }, 'physical alteration', [
    { lasting: 'wither', size: 25, text: 'plants die' },
    { lasting: 'wither', size: 100, text: 'plants and beasts under a foot long die' },
    { lasting: 'wither', size: 250, text: 'all life without a mind dies' },
  ]),
  elementalFailure: realmTable('Elemental', { stun: 1 }, 'of the element', [
    { lasting: 'age', size: 5 },
    { lasting: 'age', size: 10 },
    { lasting: 'age', size: 25 },
  ]),
  arcaneFailure: realmTable('Arcane', { hits: 15 }, 'disruption'),
  channelingFailure: realmTable('Channeling', {}, 'shock', [
    { lasting: 'pray', size: 2 },
    { lasting: 'pray', size: 6 },
    { lasting: 'penitence', size: 7 },
  ]),
};
