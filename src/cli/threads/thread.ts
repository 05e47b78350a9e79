import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { causeOf, tell } from '../terminal';
import type { Tasks } from '../entries/thread';

type Answer<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

export const spareCores = (): number => availableParallelism() - 1;

/** Undefined if the thread fails. The caller then does the work itself. */
export async function inThread<Name extends keyof Tasks>(name: Name, input: Parameters<Tasks[Name]>[0]): Promise<Answer<Name> | undefined> {
  try {
    const options = { workerData: { name, input }, resourceLimits: { maxYoungGenerationSizeMb: 12 } };
    const [answer] = (await once(new Worker(join(__dirname, 'cli.thread.js'), options), 'message')) as [Answer<Name>];
    return answer;
  } catch (error) {
    tell(`Going on with one thread, because another failed: ${causeOf(error)}`);
    return undefined;
  }
}
