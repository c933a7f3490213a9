import type { Reader } from '../../kernel/engine/reader';
import { type Figure, gaugeText, isPool } from '../../kernel/model/status';
import type { World } from '../../kernel/rules/world';
import type { PartyTableView } from '../contract/views';

function figuresOf(world: World, id: string): Figure[] {
  const { figures, moreFigures = [] } = world.ruleset.presentation.summary(world, id);
  const { now, max } = world.hitPoints(id);
  const pools = world.ruleset.gauges(world, id).filter(isPool).map(gaugeText);
  return [
    { label: 'Hit points', value: `${now} / ${max}` },
    ...figures,
    ...moreFigures,
    { label: 'Pools', value: pools.join(', ') },
  ];
}

export function partyTableView(world: Reader): PartyTableView {
  const members = world.partyIds.map((id) => ({
    id,
    name: world.name(id),
    figures: figuresOf(world, id),
  }));
  const columns = [
    ...new Set(members.flatMap(({ figures }) => figures.map(({ label }) => label))),
  ].filter((column) =>
    members.some(({ figures }) =>
      figures.some(({ label, value }) => label === column && value !== ''),
    ),
  );
  const rows = members.map(({ figures, ...member }) => ({
    ...member,
    cells: columns.map((column) => figures.find(({ label }) => label === column)?.value ?? ''),
  }));
  return { columns, rows };
}
