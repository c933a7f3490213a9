import type { LogEntry } from '../../kernel/model/log';
import { byAge } from '../../kernel/model/state';
import type { World } from '../../kernel/rules/world';
import { playersText } from '../players/secrets';
import { logView } from './view';

type Audience = 'gm' | 'players';

/** Whatever Markdown or HTML would act on is escaped, so a name stays text. */
function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>#|~&$@^]|:(?=\S)|(?<=www)\./gi, '\\$&')
    .replace(/^[-+=]|(?<=^\d+)[.)]/, '\\$&');
}

function linesOf(world: World, entry: LogEntry, audience: Audience): string[] {
  if (entry.tone === 'turn') return [];
  if (audience === 'players') {
    const text = entry.tone === 'round' ? null : playersText(world, entry);
    return text === null ? [] : [`- ${plain(text)}`];
  }
  const { text, details, byHand } = logView(0, entry);
  if (entry.tone === 'round' && text === `Round ${entry.round}`) return [];
  return [
    `- ${plain(text)}${byHand ? ' *(GM’s ruling)*' : ''}`,
    ...details.map((detail) => `  - ${plain(detail)}`),
  ];
}

function rounds(world: World, entries: Iterable<LogEntry>, audience: Audience): string[] {
  let round = 0;
  return [...entries].reverse().flatMap((entry) => {
    const lines = linesOf(world, entry, audience);
    if (lines.length === 0 || entry.round === round) return lines;
    round = entry.round;
    return ['', round > 0 ? `### Round ${round}` : '### Between fights', '', ...lines];
  });
}

/** Null for an encounter that was deleted with no fight, no rest and nothing seen in it. */
function titleOf({ state }: World, id: string, entries: readonly LogEntry[]): string | null {
  const kept = state.encounter.get(id);
  if (kept) return kept.name;
  const wasPlayed = entries.some(({ round, told, tone }) => round > 0 || told || tone === 'round');
  return wasPlayed ? (state.formerEncounter.get(id)?.name ?? 'A deleted encounter') : null;
}

/** The log of these encounters as Markdown. `logOf` gives the entries of one, newest first. */
export function recap(
  world: World,
  encounterIds: readonly string[],
  logOf: (encounterId: string) => Iterable<LogEntry>,
  audience: Audience,
): string {
  const chapters = encounterIds
    .toSorted(byAge)
    .flatMap((id) => {
      const entries = [...logOf(id)];
      const name = titleOf(world, id, entries);
      return name === null ? [] : { name, lines: rounds(world, entries, audience) };
    })
    .filter(({ lines }) => lines.length > 0)
    // An encounter's name is the GM's own, and can give a surprise away.
    .map(({ name, lines }, index) =>
      [`## ${audience === 'gm' ? plain(name) : `Encounter ${index + 1}`}`, '', ...lines].join('\n'),
    );
  return `${[`# ${plain(world.campaign.name)}`, ...chapters].join('\n\n').replaceAll('\n\n\n', '\n\n')}\n`;
}
