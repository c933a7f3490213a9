import { placeOf } from '../../../../features/order/order';
import type { Roll } from '../../../../kernel/dice/roll';
import { one } from '../../../../kernel/forms/form';
import { questionForm } from '../../../../kernel/forms/question-form';
import {
  ask,
  forPlayers,
  impose,
  logLine,
  type Consequence,
} from '../../../../kernel/model/consequence';
import { answerIn, rollsIn } from '../../../../kernel/rules/machine';
import { opponentOptions } from '../../../../kernel/rules/offer';
import { choiceQuestion, CONFIRM, rollQuestion } from '../../../../kernel/rules/questions';
import type { World } from '../../../../kernel/rules/world';
import { critical } from '../../combat/injuries';
import { parryRoll } from '../../sheet/checks';
import { skillRoller } from '../../sheet/rollers';
import { parentsOf, regainPp, statsOf } from '../../sheet/sheet';
import { forThisRound } from '../../sheet/timers';
import { casterContext } from '../attempt';
import { parrierIn, type ParryContext, type Scene } from './context';

export const PARRY = 'parry';

/** Someone who waits, or has an action readied, has had a turn but not yet used it. */
function hasActed(world: World, id: string): boolean {
  if (!world.isFighting) return false;
  const { round } = world.encounter;
  const { spentRound, delaying, readied } = placeOf(world, id);
  const hasUsedTurn = spentRound === round && !delaying && readied === null;
  return hasUsedTurn || casterContext(world, id).castRound === round;
}

function canParry(world: World, id: string): boolean {
  return (
    statsOf(world, id).channeling !== null &&
    !hasActed(world, id) &&
    !world.incapacity(id) &&
    !world.duelOf(id)
  );
}

export function nextParrier({
  context: { spell, targetIds, askedIds },
  event,
}: Scene): string | undefined {
  return targetIds.find(
    (id) => id !== spell.casterId && !askedIds.includes(id) && canParry(event.world, id),
  );
}

export function offerParry({ context, event: { world } }: Scene): Consequence[] {
  const id = parrierIn(context);
  const heading = {
    title: `${world.name(id)} can parry ${context.spell.name}`,
    rule: 'parry',
    cancelLabel: 'No parry',
    forPlayer: { id, title: `${world.name(id)} can parry a spell`, isExplained: true },
  };
  const pending = world.ruleset.pendingSpell(world, id);
  const detail = `It takes their round${pending ? `, and drops ${pending.name}` : ''}`;
  const options = [
    { id: PARRY, label: 'Parry', detail },
    { id: 'stand', label: 'Let it come' },
  ];
  return [ask(choiceQuestion(heading, options))];
}

export function rollToParry(world: World, context: ParryContext): Roll {
  const id = parrierIn(context);
  const { channeling, realm } = statsOf(world, id);
  const isForeign = !parentsOf(realm).includes(context.spell.realm);
  return parryRoll(
    skillRoller(world, id, 'channeling', channeling ?? 0),
    context.spell.casterLevel,
    isForeign,
  );
}

export function askParryRoll({ context, event }: Scene): Consequence[] {
  const heading = {
    title: `Parrying ${context.spell.name}`,
    rule: 'parry',
    cancelLabel: 'No parry',
    forPlayer: { title: 'Parrying a spell' },
  };
  return [ask(rollQuestion(heading, rollToParry(event.world, context)))];
}

type Doing = (spellName: string) => string;

/** The players see what became of the spell, but not its name or its PP. */
function reported({ context, event }: Scene, does: Doing, forTheGm = ''): Consequence {
  const { name, casterId } = context.spell;
  const id = parrierIn(context);
  const parrier = event.world.name(id);
  const line = logLine(`${parrier} ${does(name)}${forTheGm}.`, 'magic', rollsIn(event));
  return forPlayers(line, [id, casterId], `${parrier} ${does('the spell')}.`);
}

export function report(does: Doing): (scene: Scene) => Consequence[] {
  return (scene) => [reported(scene, does)];
}

function absorbedText(gained: number, level: number): string {
  if (gained === level) return ` and its ${level} PP`;
  return gained > 0 ? ` and ${gained} of its ${level} PP` : ', but has no room for its PP';
}

export function absorb(scene: Scene): Consequence[] {
  const { level } = scene.context.spell;
  const { gained, refill } = regainPp(scene.event.world, parrierIn(scene.context), level);
  return [reported(scene, (spell) => `drinks in ${spell}`, absorbedText(gained, level)), refill];
}

export function spendTheRound({ context, event: { world } }: Scene): Consequence[] {
  if (!world.isFighting) return [];
  const id = parrierIn(context);
  const triggerId = world.encounter.activeId ?? id;
  return [
    impose({ ...forThisRound(world, 'Parrying'), conditions: ['parrying'] }, [id]),
    ...(placeOf(world, id).readied === null
      ? []
      : [{ type: 'takeReadied', id, triggerId } as const]),
  ];
}

export function sufferCritical({ context, event }: Scene): Consequence[] {
  return critical(event.world, parrierIn(context), 'C stun');
}

const newTargetForm = questionForm({ target: one<string>('New target', []) });

export function askWhereItGoes({ context, event }: Scene): Consequence[] {
  const options = [
    ...opponentOptions(event.world, parrierIn(context)),
    { id: '', label: 'Nobody' },
  ];
  const heading = {
    title: `Where does ${context.spell.name} go?`,
    rule: 'parry',
    cancelLabel: 'Send it nowhere',
    forPlayer: { id: parrierIn(context), title: 'Where does the spell go?', fieldKeys: ['target'] },
  };
  return [
    ask(
      choiceQuestion(
        heading,
        CONFIRM,
        newTargetForm.asked({ target: { options, initial: options[0]?.id ?? '' } }),
      ),
    ),
  ];
}

export function withoutTheParrier({ context }: Scene): string[] {
  return context.targetIds.filter((id) => id !== parrierIn(context));
}

export function withTheNewTarget(scene: Scene): string[] {
  const { target } = newTargetForm.read(answerIn(scene.event).values);
  return [...new Set([...scene.context.targetIds, ...(target ? [target] : [])])];
}
