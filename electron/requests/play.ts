import { optionOdds, runExperiment } from '../../shared/play/odds';
import { offersFor } from '../../shared/play/offers';
import { effectForm } from '../../shared/tracker/effect-form';
import { detailsView } from '../../shared/views/details';
import type { Handlers, Office } from './office';

/** The open campaign, and the windows on it. */
export function playRequests({ desk, preferences, shell, show }: Office): Handlers<'play'> {
  return {
    hello: () => show.everything(),
    async setTheme({ theme }) {
      preferences.update({ theme });
      await shell.setTheme(theme);
      return show.theme();
    },
    async showPlayers({ fullScreen }) {
      await shell.showPlayers(preferences.values.theme, fullScreen);
      return null;
    },
    command({ command }) {
      desk.campaign.execute(command);
      return show.change();
    },
    undo() {
      desk.campaign.undo();
      return show.change();
    },
    redo() {
      desk.campaign.redo();
      return show.change();
    },
    overruleMap() {
      desk.campaign.overruleMap();
      return show.change();
    },
    addImage: ({ bytes }) => desk.campaign.file.addImage(bytes),
    watch: ({ id }) => show.watch(id),
    details: ({ id }) => detailsView(desk.campaign.world, id, true),
    preview: ({ id, offerId, values }) =>
      offersFor(desk.campaign.world, id)
        .find((offer) => offer.id === offerId)
        ?.preview?.(values) ?? null,
    optionOdds: ({ values }) => optionOdds(desk.campaign.world, values),
    experiment: (request) => runExperiment(desk.campaign.world, request),
    effectFields: () => effectForm(desk.campaign.world).fields,
    earlierLog: ({ before }) => desk.campaign.log(before),
  };
}
