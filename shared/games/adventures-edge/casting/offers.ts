import { heals } from '../../../actions/nodes/heal';
import { sentenceOf } from '../../../actions/reading/sentence';
import { actsOnTargets } from '../../../actions/writing/short-form';
import { areaWords, groundIn } from '../../../features/areas/spell-area';
import { stillPresent, targetsInput } from '../../../features/casting/targets';
import { withinReach } from '../../../features/map/reach';
import { form, one, toggle, without, type ValuesOf } from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import { refuse } from '../../../kernel/refusal';
import { restore } from '../../../kernel/rules/machine';
import {
  offer,
  offerWith,
  previewing,
  spellEffectOptions,
  type Offer,
} from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { counted } from '../../../kernel/text';
import { worksOnSpells } from '../combat/dispelling';
import { areaOf, DELIVERIES, detailsOf } from '../sheet/sheet';
import {
  actionsNeeded,
  missingComponents,
  newAttempt,
  toCaster,
  type Attempt,
  type Intent,
} from './attempt';
import { castingBlock } from './eligibility';
import { casterMachine, contextOf } from './machine';
import { isSightless, lacksOf, reachOf } from './needs';
import { castForecast } from './odds';

export function spellSummary(world: World, spell: Spell): string {
  const { delivery, feet, instant, summary } = detailsOf(spell);
  const isRanged = delivery === 'directed' || delivery === 'indirect';
  return [
    DELIVERIES[delivery],
    isRanged && feet !== null && `range ${feet} ft`,
    areaWords(areaOf(spell)),
    instant ? 'instant' : counted(actionsNeeded(spell), 'action'),
    sentenceOf(world.ruleset, spell.action),
    summary,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function castOffer(world: World, id: string, spell: Spell): Offer {
  const caster = contextOf(world, id);
  const { delivery } = detailsOf(spell);
  const interacts = worksOnSpells(spell);
  const onSelf = delivery === 'self' && !interacts;
  const area = areaOf(spell);
  const effects = spellEffectOptions(world);
  const missing = missingComponents(world, id);
  const hint = '−1 Edge and +5 DL';
  const inputs = without(
    form({
      targets: targetsInput(world, id, actsOnTargets(spell.action) && !onSelf && !interacts),
      effect: one('Spell to work on', effects.length > 0 ? effects : [{ id: '', label: 'None' }]),
      willing: toggle('The target is willing', heals(spell.action)),
      noFocus: toggle('Without the focus', false, { hint }),
      noVoice: toggle('Without the voice', false, { hint }),
    }),
    {
      targets: onSelf || interacts,
      effect: !interacts,
      willing: onSelf || interacts,
      noFocus: missing.includes('focus'),
      noVoice: missing.includes('voice'),
    },
  );
  const blocked =
    castingBlock(world, id, spell, caster) ??
    (interacts && effects.length === 0 ? 'There is no spell to work on' : null);
  const warning = caster.attempt ? ` · drops ${caster.attempt.spell.name}` : '';
  const detail = `Level ${spell.level} · ${spellSummary(world, spell)}${warning}`;

  const heading = { id: spell.id, kind: 'spell', label: spell.name, detail, blocked } as const;
  const intentOf = (values: ValuesOf<typeof inputs>, forced: boolean): Intent => {
    const { targets, effect, noFocus, noVoice } = values;
    const targetIds = onSelf ? [id] : stillPresent(world, targets);
    const onlySelf = targetIds.length === 1 && targetIds[0] === id;
    const willing = !interacts && (onlySelf || values.willing);
    const declared = { spell, targetIds, noFocus, noVoice };
    const waived = lacksOf(world, id, declared).map(({ need }) => need);
    return { ...declared, willing, effectId: effect, forced, waived };
  };
  const cast = offerWith(heading, inputs, (values, _, forced, typed) => {
    if (!forced && missingComponents(world, id, values).length === 2) {
      refuse(
        'invalid',
        'A spell needs the focus or the voice.',
        values.noVoice ? 'noVoice' : 'noFocus',
      );
    }
    const ground = area && groundIn(world, typed);
    const intent = { ...intentOf(values, forced), ...(ground && { ground }) };
    return [toCaster(id, { type: 'begin', intent })];
  });
  const weighed = previewing(cast, inputs, (values) => ({
    forecasts: [castForecast(world, id, newAttempt(intentOf(values, false)))],
    area,
  }));
  return withinReach(weighed, world, id, {
    feet: reachOf(spell),
    isAdvisory: area !== undefined || isSightless(spell),
  });
}

function preparingOffers(world: World, id: string, attempt: Attempt, owesCheck: boolean): Offer[] {
  const { spell, paused, unasked } = attempt;
  const canMove = unasked > 0 && world.encounter.activeId === id;
  const signal = (
    type: 'move' | 'pause' | 'resume' | 'dropSpell' | 'distracted',
    label: string,
    detail: string,
  ): Offer =>
    offer({ id: type, kind: 'turn', label, detail, urgent: type === 'resume' }, () => [
      toCaster(id, { type }),
    ]);
  const distract = signal('distracted', 'Distract', 'Owes a Discipline check next turn');
  return [
    ...(canMove
      ? [signal('move', 'Move instead', 'This action was a move; the progress is kept')]
      : []),
    paused
      ? signal('resume', `Resume ${spell.name}`, 'The progress was kept')
      : signal('pause', 'Pause', 'From the next action on, until resumed'),
    signal('dropSpell', `Drop ${spell.name}`, 'For any other action; it costs nothing'),
    ...(owesCheck ? [] : [{ ...distract, isRuling: true }]),
  ];
}

export function offers(world: World, id: string): Offer[] {
  const snapshot = restore(casterMachine, world.casting(id));
  const { context } = snapshot;
  const spells = world.sheet(id).spells.map((spell) => castOffer(world, id, spell));
  if (!context.attempt) return spells;
  const owesCheck = snapshot.matches({ preparing: 'distracted' });
  return [...spells, ...preparingOffers(world, id, context.attempt, owesCheck)];
}
