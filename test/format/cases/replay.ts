import { resultOf } from '../../../shared/kernel/refusal';
import { openCopy } from '../storage';
import { casesIn, titleOf } from './files';
import { sightOf, watch } from './sight';

/** Shows the loaded faces, and then one that depends on the die alone, not on the order of rolls. */
export function loadedDice() {
  const dice = {
    faces: [],
    roll: (sides) => Math.min(sides, dice.faces.shift() ?? Math.ceil(sides * 0.6)),
  };
  return dice;
}

/** An answer is to whichever question is open, since its id depends on all that came before. */
export function addressed(command, world) {
  const isReply = command.type === 'answer' || command.type === 'cancel';
  return isReply ? { ...command, questionId: world.document('agenda').open?.id ?? '' } : command;
}

/** Plays a case, returns what the GM sees of it, and undoes it. With no commands, it only looks. */
export function playCase(campaign, dice, { commands, faces = [] }, onStep = () => undefined) {
  if (commands.length === 0) return sightOf(campaign);
  dice.faces = [...faces];
  const news = watch(campaign);
  const refusals = [];
  let steps = 0;
  for (const command of commands) {
    const before = campaign.world;
    const { refusal } = resultOf(() => campaign.execute(addressed(command, before)));
    if (refusal) refusals.push(`Refused: ${refusal.message}`);
    if (campaign.world === before) continue;
    steps += 1;
    onStep(before, campaign.world);
  }
  const result = [...refusals, ...news()];
  for (; steps > 0; steps -= 1) campaign.undo();
  return result;
}

/** Visits cases from the latest step back, because playing one discards the steps after it. */
export function rewinding(campaign, cases, visit) {
  let position = cases[0].step;
  return cases.map((next) => {
    for (; position > next.step; position -= 1) campaign.undo();
    return visit(next);
  });
}

/** Each case of a file, with the result that today's code gives as `actual`. */
export function replay(stem, onStep) {
  const dice = loadedDice();
  const campaign = openCopy(`${stem}.spellclock`, dice.roll);
  return rewinding(campaign, casesIn(stem), (recorded) => {
    try {
      return { ...recorded, actual: playCase(campaign, dice, recorded, onStep) };
    } catch (cause) {
      throw new Error(`${titleOf(stem, recorded)} cannot be played.`, { cause });
    }
  });
}
