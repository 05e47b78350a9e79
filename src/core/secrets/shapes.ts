// Tokens that are known wherever they stand, because their makers give them a prefix.
import type { Span } from '../text/span';
import { matchesAt } from '../text/sticky';
import { allMatches, endingOf } from './matches';

/** Unbroken, which no slug is. */
const SOLID = String.raw`[A-Za-z\d]{20}[\w-]*`;
const ANY = String.raw`[\w-]{20,}`;

const SHAPES = [
  String.raw`eyJ(?<![A-Za-z\d]eyJ)(?:(?![_-]eyJ)[\w-]){8,}(?:\.[\w-]*){2,4}`, // JWT, signed or encrypted
  String.raw`gh[pousr]_\w{30,}`, // GitHub
  String.raw`gl(?:pat|dt|rt|ptt|ft|cbt|oas|soat|agent)-${ANY}(?:\.\d\d\.[a-z\d]+)?`, // GitLab
  `(?:npm|hf|shp(?:at|ca|pa|ss)|do[opr]_v1|glsa|glc|lin_api|ntn|rubygems|sntryu|whsec)_${SOLID}`,
  String.raw`(?:[sr]k_(?:live|test|prod|org))_[A-Za-z\d]{10,}`, // Stripe and its imitators
  `(?:github_pat_|pypi-AgE|sk-(?:proj|svcacct|admin|ant)-|pscale_(?:tkn|pw)_|sq0atp-)${ANY}`,
  String.raw`(?:xox[abeoprs]|xwfp|xapp-\d)-[\w-]{10,}`, // Slack
  `(?:sk|glimt|xkeysib|PMAK|pplx)-${SOLID}`,
  String.raw`(?:AIza|ya29\.|SG\.|dp\.pt\.|dt0c01\.)[\w.-]{30,}`, // Google, SendGrid, Doppler, Dynatrace
  String.raw`hv[sbr]\.[\w.-]{24,}`, // Vault
  String.raw`dapi[\da-f]{32}|AKCp[A-Za-z\d]{69}|EAA[A-Za-z\d]{100,}`, // Databricks, Artifactory, Meta
];
export const KNOWN_TOKEN = new RegExp(SHAPES.join('|'), 'g');
const TOKEN_START = /(?<![A-Za-z\d])/y;
/** The word of an `Authorization` header, and a token. */
const BEARER = /Bearer[ +]((?=[A-Za-z_.~-]*\d)[\w.~-]{12,})/g;

export const knownTokens = (text: string): Span[] =>
  allMatches(KNOWN_TOKEN, text).flatMap((match) => (matchesAt(TOKEN_START, text, match.index) ? endingOf(match, match[0]) : []));

export const bearerTokens = (text: string): Span[] => allMatches(BEARER, text).map((match) => endingOf(match, match[1]));
