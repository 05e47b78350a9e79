import type { Role } from '../vocabulary/role';
import type { Subject } from './rule';
import { isSigned } from '../secrets';

export type LeftAloneReason = Role | 'signed' | 'record';

export const LEFT_ALONE_SENTENCES: Readonly<Record<LeftAloneReason, string>> = {
  template: 'Left alone: this is a template or placeholder, so the real URL is not known here.',
  pattern: 'Left alone: this is a pattern that matches URLs, and a change would alter what it matches.',
  prefix: 'Left alone: the code adds to this text or uses it as a prefix, so it is not a whole URL.',
  identifier: 'Left alone: this is a name that is compared as a string, so any change makes it another name.',
  record: 'Left alone: this file is a record of what happened.',
  signed: 'Left alone: this URL is signed, and any change can break the signature.',
};

export const reasonLeftAlone = (subject: Subject): LeftAloneReason | undefined =>
  subject.usage === 'record' ? 'record' : (subject.role ?? (isSigned(subject.url) ? 'signed' : undefined));
