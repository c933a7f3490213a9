import { z } from 'zod';
import { SECONDS } from '../../actions/language/span';
import { defineCommand, typedWhole } from '../../kernel/engine/command';
import type { Draft } from '../../kernel/engine/draft';
import { raiseFact } from '../../kernel/model/consequence';
import { refuse } from '../../kernel/refusal';
import { counted, HOUR } from '../../kernel/text';
import { expire } from '../effects/effects';
import { REST_HOURS } from './clock';
import { passDowntime } from './downtime';

function refuseInFight(draft: Draft): void {
  if (draft.isFighting) refuse('unavailable', 'End the fight first: time passes in rounds here.');
}

export const downtimeCommands = [
  defineCommand('rest', {
    input: {},
    handle(draft) {
      refuseInFight(draft);
      const party = draft.partyIds;
      draft.announce(`The party rests for ${REST_HOURS} hours`, [], 'round');
      const passed = passDowntime(draft, REST_HOURS * HOUR);
      for (const effect of draft.effects.filter(({ end }) => end.kind === 'rest')) {
        const rested = effect.bearerIds.filter((id) => party.includes(id));
        if (rested.length > 0) expire(draft, effect, rested);
      }
      return [...passed, ...party.map((id) => raiseFact({ type: 'rested', id }))];
    },
  }),

  defineCommand('passTime', {
    input: { length: typedWhole(1, 9999), unit: z.enum(['minutes', 'hours', 'days']) },
    handle(draft, { length, unit }) {
      refuseInFight(draft);
      draft.log({
        text: counted(length, `${unit.slice(0, -1)} passes`, `${unit} pass`),
        tone: 'round',
      });
      return passDowntime(draft, length * SECONDS[unit]);
    },
  }),
] as const;
