import { GAMES } from '../../shared/app/registry';
import { runCommandLine } from './arguments';

/** For the `spellclock` script, which starts Electron only if there is something to open. */
export async function opensWindow(args: readonly string[]): Promise<boolean> {
  const games = GAMES.map(({ ruleset }) => ruleset.id);
  return (await runCommandLine(args, games)) !== null;
}
