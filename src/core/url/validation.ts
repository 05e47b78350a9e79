import { matchesAt } from '../text/sticky';
import { isStrictDomain } from './domain';
import type { ReportError } from './errors';
import { DRIVE_LETTER, withoutTabsAndNewlines } from './layout';
import type { ParsedUrl } from './parsed-url';

/** Anything but a URL code point or a whole escape: https://url.spec.whatwg.org/#url-code-points */
const INVALID_UNIT = /%(?![0-9a-fA-F]{2})|[^%\w!$&'()*+,\-./:;=?@~\u00a0-\u{10fffd}\t\n\r]|[\p{Noncharacter_Code_Point}\p{Surrogate}]/gu;

function reportInvalidUnits(url: ParsedUrl, start: number, end: number, report: ReportError): void {
  for (const { 0: unit, index } of url.input.slice(start, end).matchAll(INVALID_UNIT)) {
    const isSlash = unit === '\\' && url.isSpecial && start + index < url.pathEnd;
    report(isSlash ? 'invalid-reverse-solidus' : 'invalid-URL-unit', start + index, start + index + unit.length, false);
  }
}

function reportSlashes(url: ParsedUrl, report: ReportError): void {
  const start = url.schemeEnd < 0 ? url.start : url.schemeEnd + 1;
  const end = url.hasAuthority ? url.authorityStart : start;
  const slashes = withoutTabsAndNewlines(url.input.slice(start, end));
  if (url.schemeEnd >= 0 ? slashes !== '//' : slashes.length > 2) report('special-scheme-missing-following-solidus', start, end, false);
  if (url.schemeEnd < 0 || !url.isWeb) reportInvalidUnits(url, start, end, report);
}

function reportDriveLetter(url: ParsedUrl, report: ReportError): void {
  if (!matchesAt(DRIVE_LETTER, url.input, url.pathStart) || !(url.hasAuthority || url.isRelative)) return;
  report(
    url.hasAuthority ? 'file-invalid-Windows-drive-letter-host' : 'file-invalid-Windows-drive-letter',
    url.pathStart,
    url.pathStart + 2,
    false,
  );
}

/** The validation errors that never make a URL invalid, which parsing therefore does not stop to look for. */
export function reportTolerated(url: ParsedUrl, report: ReportError): void {
  for (const { 0: run, index } of url.input.matchAll(/[\0-\x20]+/g)) {
    const isPadding = index === 0 || index + run.length === url.input.length;
    if (isPadding || /[\t\n\r]/.test(run)) report('invalid-URL-unit', index, index + run.length, false);
  }
  if (url.isSpecial) reportSlashes(url, report);
  if (url.scheme === 'file') reportDriveLetter(url, report);
  if (url.hasUserinfo) report('invalid-credentials', url.authorityStart, url.hostStart, false);
  if (url.hasAuthority && url.hostKind === 'domain' && !isStrictDomain(url.hostname))
    report('domain-to-ASCII', url.hostStart, url.hostEnd, false);
  if (url.hostKind === 'opaque') reportInvalidUnits(url, url.hostStart, url.hostEnd, report);
  reportInvalidUnits(url, url.pathStart, url.queryEnd, report);
  reportInvalidUnits(url, url.queryEnd + 1, url.end, report);
}
