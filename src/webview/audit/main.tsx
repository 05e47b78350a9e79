import { type JSX, render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { visible } from '../../core/text/visible';
import { savedState } from '../shared/client';
import { Button, Failures, Notice } from '../shared/controls';
import { Comparison } from './comparison';
import { Explorer } from './explorer';
import { host, ViewContext } from './host';
import type { AuditState, Progress } from './protocol';
import './audit.css';
import './grid.css';

function ProgressBar(): JSX.Element | null {
  const [progress, setProgress] = useState<Progress>();
  useLayoutEffect(() => host.on('progress', setProgress), []);
  if (!progress) return null;
  return (
    <div class={progress.canCancel ? 'progress labelled' : 'progress'}>
      <progress aria-label={progress.label} value={progress.share} />
      {progress.canCancel && (
        <p>
          <span>{visible(progress.label)}…</span>
          <Button onClick={() => host.send('cancel')}>Cancel</Button>
        </p>
      )}
    </div>
  );
}

function App(): JSX.Element {
  const [state, setState] = useState<AuditState>();
  useLayoutEffect(() => {
    const stop = host.on('state', (next) => {
      savedState.set(next.origin);
      setState(next);
    });
    host.ready();
    return stop;
  }, []);
  const { view, stopped } = state ?? {};
  return (
    <main>
      <Failures client={host} resetKey={view?.revision} />
      <ProgressBar />
      {stopped && (
        <div class="stopped" role="alert">
          <Notice icon="warning">{visible(stopped)}</Notice>
          <Button onClick={() => host.send('refresh')}>Try again</Button>
        </div>
      )}
      {view && (
        <ViewContext.Provider value={view}>
          {view.comparison ? <Comparison comparison={view.comparison} /> : <Explorer />}
        </ViewContext.Provider>
      )}
    </main>
  );
}

render(<App />, document.body);
