import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { GroupCount } from '../../core/audit';
import { grouped } from '../../core/text/words';
import { Bar, Bars, Card, largest } from './bars';
import { host, useCounts, useFilterToggle, useView } from './host';
import { LevelIcon, loudestFirst } from './level';
import { Tile } from './tile';

const FIRST = 6;

function GroupTile({ group }: { group: GroupCount }): JSX.Element {
  const [isOn, toggle] = useFilterToggle(group.label, group.condition);
  return <Tile label={group.label} count={group.count} total={useView().rows.size} isOn={isOn} onClick={toggle} />;
}

function Findings({ groups }: { groups: readonly GroupCount[] }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const broken = groups.filter(({ level, count }) => level && count > 0).sort((a, b) => loudestFirst(a, b) || b.count - a.count);
  const shown = showsAll ? broken : broken.slice(0, FIRST);
  return (
    <>
      {broken.length === 0 && <p class="muted">Nothing is wrong with these URLs.</p>}
      {shown.map((group) => (
        <Bar item={group} most={largest(broken)} icon={group.level && <LevelIcon level={group.level} />} />
      ))}
      {shown.length < broken.length && (
        <button type="button" class="link more" onClick={() => setShowsAll(true)}>
          {grouped(broken.length - FIRST)} more
        </button>
      )}
    </>
  );
}

export function Overview(): JSX.Element {
  // Asked while rendering, since an effect's question would go out after those of all the cards.
  const asked = useMemo(() => host.request('groups'), [useView().countsRevision]);
  const groups = useCounts(() => asked);
  const tiles = groups?.filter(({ level, name, count }) => !level && (name !== 'unreadable' || count > 0));
  return (
    <>
      <div class="tiles">
        {tiles?.map((group) => (
          <GroupTile key={group.name} group={group} />
        ))}
      </div>
      <div class="cards">
        {useView().rows.captures.map((name, index) => (
          <Card key={name} title={`Capture ${name}`}>
            <Bars of={{ facet: 'capture', of: index + 1 }} topic={`Capture ${name}`} first={FIRST} />
          </Card>
        ))}
        <Card title="Findings">{groups ? <Findings groups={groups} /> : <p class="muted">Counting…</p>}</Card>
        <Card title="Hosts">
          <Bars of={{ facet: 'host' }} topic="Host" first={FIRST} />
        </Card>
        <Card title="Sections">
          <Bars of={{ facet: 'section' }} topic="Section" first={FIRST} />
        </Card>
        <Card title="Parameters">
          <Bars of={{ facet: 'parameter' }} topic="Parameter" first={FIRST} />
        </Card>
      </div>
    </>
  );
}
