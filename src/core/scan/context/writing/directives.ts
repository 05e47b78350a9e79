import type { Span } from '../../../text/span';
import type { FileContext } from '..';
import { lineBefore } from '../command';
import { guarded, type WritingContext } from './writing-context';

/** nginx's directives that take a URL, and those of Apache that read no format in it. */
const PLAIN_DIRECTIVE =
  /(?:^|[{;])\s*(?:return \d{3}|(?:proxy_pass|proxy_redirect|rewrite|error_page|Redirect(?:Match|Permanent|Temp)?|ProxyPass(?:Reverse)?|ErrorDocument)\s)[^;]*$/;
const PLAIN_FILE = /(?:^|[./\\])(?:caddyfile|_redirects)$/i;
const SERVER_FILE = /\.(?:htaccess|conf)$/i;

const ARGUMENT = guarded(/[\s;{}"'`$\\]/, 'the server would not read it as part of this argument');
const REWRITE_TARGET = guarded(/[\s"'$%\\]/, 'in a RewriteRule it would end the URL or begin a back reference');

/** For a line of a web server's settings whose syntax is known. */
export function directiveContext({ name, text }: FileContext, url: Span): WritingContext | undefined {
  if (PLAIN_FILE.test(name)) return ARGUMENT;
  if (!SERVER_FILE.test(name)) return undefined;
  const line = lineBefore(text, url.start);
  if (/^\s*RewriteRule\s/.test(line)) return REWRITE_TARGET;
  return PLAIN_DIRECTIVE.test(line) ? ARGUMENT : undefined;
}
