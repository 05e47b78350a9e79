// The questions of "Rewrite URLs…". Each gives undefined once the user has dismissed it.
import * as vscode from 'vscode';
import { RewritePlan, type RewriteRequest } from '../../core/document/rewrite';
import { FIXES } from '../../core/rules/fixes';
import { UserError } from '../../core/user-error';

const { window, workspace } = vscode;
const TITLE = 'Rewrite URLs';
/** Listed first. */
const EVERYDAY_FIXES = new Set(['use-https', 'remove-tracking']);

type AskedRequest = Promise<RewriteRequest | undefined>;

export async function pick<Item extends vscode.QuickPickItem>(placeHolder: string, items: readonly Item[]): Promise<Item | undefined> {
  return window.showQuickPick(items, { title: TITLE, placeHolder, ignoreFocusOut: true });
}

/** The box stays open until the core accepts the request that its text makes. */
async function ask(options: vscode.InputBoxOptions, requestOf: (typed: string) => RewriteRequest): AskedRequest {
  const validateInput = (typed: string): string | undefined => {
    try {
      return void new RewritePlan(requestOf(typed));
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
  };
  const typed = await window.showInputBox({ title: TITLE, ignoreFocusOut: true, validateInput, ...options });
  return typed === undefined ? undefined : requestOf(typed);
}

async function askMove(host: string | undefined): AskedRequest {
  const prompt = 'Move from: a host, or a prefix that ends at a segment.';
  const first = await ask({ prompt, value: host, placeHolder: 'old.example.com or https://example.com/docs' }, (from) => ({
    from,
    to: from,
  }));
  return first && ask({ prompt: 'Move to: the new host or prefix.', value: first.from }, (to) => ({ from: first.from, to }));
}

async function askFixes(): AskedRequest {
  const items = FIXES.toSorted((a, b) => Number(EVERYDAY_FIXES.has(b.id)) - Number(EVERYDAY_FIXES.has(a.id))).map(({ id, title }) => ({
    label: title,
    description: id,
  }));
  const placeHolder = 'Each fix is for the URLs that its rule would report';
  const picked = await window.showQuickPick(items, {
    title: TITLE,
    placeHolder,
    canPickMany: true,
    ignoreFocusOut: true,
    matchOnDescription: true,
  });
  // A typo is mended before the URL is changed otherwise.
  return picked?.length
    ? { apply: FIXES.map(({ id }) => id).filter((id) => picked.some(({ description }) => description === id)) }
    : undefined;
}

async function askMap(): AskedRequest {
  const uri = (await window.showOpenDialog({ title: 'Choose a redirect map', defaultUri: workspace.workspaceFolders?.at(0)?.uri }))?.at(0);
  return uri && { map: { name: workspace.asRelativePath(uri), text: await workspace.decode(await workspace.fs.readFile(uri), { uri }) } };
}

async function narrowed(answer: AskedRequest, prompt = 'Only on these hosts and their subdomains. Leave it empty for all.'): AskedRequest {
  const request = await answer;
  if (!request) return undefined;
  const typed = await window.showInputBox({ title: TITLE, prompt, placeHolder: 'api.example.com, example.org', ignoreFocusOut: true });
  return typed === undefined ? undefined : { ...request, host: typed.split(/[\s,]+/).filter(Boolean) };
}

/** `host` is that of the URL at the cursor. */
export async function askRequest(host: string | undefined): AskedRequest {
  const parameter = { prompt: 'The parameter and its value, as plain text.', placeHolder: 'limit=10' };
  const key = { prompt: 'The name of the parameter.', placeHolder: 'utm_source' };
  const site = 'The host of the site, to which rules with a bare path apply. Leave it empty if the map names its hosts.';
  const action = await pick('What should change?', [
    { label: 'Move a host or a prefix', description: 'old.example.com → new.example.com', ask: () => askMove(host) },
    { label: 'Apply named fixes', description: 'Use https, remove tracking parameters, …', ask: () => narrowed(askFixes()) },
    { label: 'Set a parameter', description: 'limit=10', ask: () => narrowed(ask(parameter, (typed) => ({ setParameter: [typed] }))) },
    { label: 'Remove a parameter', ask: () => narrowed(ask(key, (typed) => ({ removeParameter: [typed] }))) },
    { label: 'Follow a redirect map', description: 'A table, _redirects or vercel.json', ask: () => narrowed(askMap(), site) },
  ]);
  return action?.ask();
}
