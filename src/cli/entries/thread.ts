// The entry point of dist/cli.thread.js, which does one task and ends.
import { parentPort, workerData } from 'node:worker_threads';
import { doRuleWork } from '../../core/audit/threads/rule-work';
import { shareMemory } from '../../core/audit/store/memory';
import { readLaterLines } from '../threads/later-lines';

const TASKS = { doRuleWork, readLaterLines };
export type Tasks = typeof TASKS;

shareMemory();
const { name, input } = workerData as { name: keyof Tasks; input: never };
void Promise.resolve(TASKS[name](input)).then((result) => parentPort?.postMessage(result));
