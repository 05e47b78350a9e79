/** How a URL begins that Proofpoint's redirector has wrapped. */
export const DEFENDED_URL = /https?-3A__/;

/** The redirector writes `%` as `-` and `/` as `_`. This gives the percent-encoded text, at the same offsets. */
export const undefended = (text: string): string => text.replaceAll('-', '%').replaceAll('_', '/');
