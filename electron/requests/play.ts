import { commandSchema } from '../../shared/contract/commands';
import type { Values } from '../../shared/forms/field';
import { optionOdds, runExperiment } from '../../shared/play/odds';
import { offersFor } from '../../shared/play/offers';
import { effectForm } from '../../shared/tracker/effect-form';
import { withLibrarySpell } from '../../shared/tracker/library-spell';
import { detailsView } from '../../shared/views/details';
import type { Handlers, Office } from './office';

/** The open campaign, and the windows on it. */
export function playRequests({ desk, preferences, shell, show }: Office): Handlers<'play'> {
  const lookedUp = (values: Values): Values =>
    withLibrarySpell(values, () => desk.library.entries.values());

  return {
    hello: () => show.everything(),
    async setTheme({ theme }) {
      preferences.update({ theme });
      await shell.setTheme(theme);
      return show.theme();
    },
    showPlayers: ({ fullScreen }) => shell.showPlayers(preferences.values.theme, fullScreen),
    setPlayerMode: ({ mode }) => show.setPlayerMode(mode),
    command({ command }) {
      const valid = commandSchema.safeParse(command).data;
      desk.campaign.execute(
        valid?.type === 'act' ? { ...valid, values: lookedUp(valid.values ?? {}) } : command,
      );
      return show.change();
    },
    undo() {
      const label = desk.campaign.undo();
      return show.change() ?? label;
    },
    redo() {
      const label = desk.campaign.redo();
      return show.change() ?? label;
    },
    overruleMap() {
      desk.campaign.overruleMap();
      return show.change();
    },
    addImage: ({ bytes }) => desk.campaign.file.pictures.add(bytes),
    watch: ({ id }) => show.watch(id),
    details: ({ id }) => detailsView(desk.campaign.world, id, true),
    preview: ({ id, offerId, values }) =>
      offersFor(desk.campaign.world, id)
        .find((offer) => offer.id === offerId)
        ?.preview?.(lookedUp(values)) ?? null,
    optionOdds: ({ values }) => optionOdds(desk.campaign.world, values),
    experiment: (request) => runExperiment(desk.campaign.world, request),
    effectFields: () => effectForm(desk.campaign.world).fields,
    earlierLog: ({ before }) => desk.campaign.log(before),
  };
}
