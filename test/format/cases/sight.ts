import { detailsView } from '../../../shared/app/views/details';

const listed = (items) => items.join(', ') || 'none';

/** Without a pool's note, which is worked out from counters that the cases check by using them. */
function chipText({ text, pips }) {
  return pips ? `${text} ${pips.done}/${pips.total}` : text.replace(/ · \d+ prepared$/, '');
}

function combatantLines(world, { id, name, hp, maxHp, temporary, initiative, chips }) {
  const { gauges, effects } = detailsView(world, id, false);
  return [
    `${name} count: ${initiative}`,
    `${name} hit points: ${hp}/${maxHp}${temporary > 0 ? ` +${temporary}` : ''}`,
    `${name} chips: ${listed(chips.map(chipText))}`,
    `${name} effects: ${listed(effects.map((effect) => `${effect.name} (${effect.remaining})`))}`,
    ...gauges.map(({ label, value }) => `${name} ${label}: ${value}`),
  ];
}

function duelLine({ left, right, zone, zones, pushesToWin, ending }) {
  const state = ending?.kind ?? `won by ${pushesToWin} pushes`;
  return `Duel of ${left.name} and ${right.name}: zone ${zone} of ${zones}, ${state}`;
}

function rollText({ label, dice, modifiers, scale }) {
  const bonus = modifiers.reduce((sum, { value, ignored }) => sum + (ignored ? 0 : value), 0);
  const thrown = dice.map(({ count, sides }) => `${count}d${sides}`).join('+');
  return `${label} ${thrown}${bonus < 0 ? '' : '+'}${bonus}${scale ? ` (${scale.target})` : ''}`;
}

function questionLine({ title, rolls, options }) {
  return `Question: ${title} [${listed(rolls?.map(rollText) ?? options.map(({ label }) => label))}]`;
}

/** What the GM's window shows, a line for each fact. It outlasts any change to the documents. */
export function sightOf(campaign) {
  const { time, encounter, rows, duels, question } = campaign.view();
  return [
    `Time: ${time}`,
    `Round ${encounter.round}: ${rows.find(({ active }) => active)?.name ?? 'nobody'} is up`,
    ...rows.flatMap((row) => combatantLines(campaign.world, row)),
    ...duels.map(duelLine),
    question ? questionLine(question.question) : 'Question: none',
  ];
}

/** Returns a function that gives the log lines written since now, and the facts that have changed. */
export function watch(campaign) {
  const before = new Set(sightOf(campaign));
  const lastKey = campaign.view().log[0]?.key ?? 0;
  return () => [
    ...campaign
      .view()
      .log.filter(({ key }) => key > lastKey)
      .map(({ text }) => `Log: ${text}`)
      .reverse(),
    ...sightOf(campaign).filter((line) => !before.has(line) || line.startsWith('Question:')),
  ];
}
