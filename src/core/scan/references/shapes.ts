/** Text that is a URL by its shape alone, though it has no `://`. Each pattern matches where one begins. */

const VARIABLE = /(?:[$#]\{[^{}\n]{1,80}\}|\{\{[^{}\n]{1,80}\}\}|\{[\w.]{1,80}\}|\$\w{1,80}\b|%[sv])/.source;
/** No text matches two of these ways: trying each split of `$a$b$c` would take exponential time. */
const PATH = /(?:[\w./:@%~+,;$-]|#?\{[^{}\n]{1,80}\}|\{\{[^{}\n]{1,80}\}\}){0,400}/.source;
/** A key and its `=`, or a variable that holds the whole query. */
const QUERY = `\\?(?:[\\w$][\\w.%[\\]-]{0,80}=|[$#]\\{)`;

export const DATA_URL = /data:(?<![\w-]data:)[a-z]{1,20}\/[\w.+-]{1,80}(?:;[\w=.-]{1,40}){0,4},/;
/** `https%3A%2F%2Fexample.com`, encoded once or twice. */
export const ENCODED_URL = /https?%(?<![\w%]https?%)(?:25)?3[Aa](?:%(?:25)?2[Ff]){2}\w[\w%.~+*-]*(?<!\.)/;

/** These three are evidence only as a whole literal or word: a comment, a pattern or a sum can look the same. */
export const NETWORK_PATH = /\/\/(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,20}(?::\d{1,5})?(?=[/?#"'`])/;
export const PATH_WITH_QUERY = new RegExp(
  `(?:\\.{0,2}/(?![/*])|[\\w-]{1,60}(?:/|\\.(?=[a-z]{2,5}\\?))|[a-z][\\w-]{3,60}(?=\\?))${PATH}${QUERY}`,
);
/** `${dir}/a` is a file's path, so with no query the variable's name has to say that it holds a URL. */
export const VARIABLE_BASE = new RegExp(
  `${VARIABLE}(?:${PATH}${QUERY}|(?<=(?:url|Url|URL|[Oo]rigin|ORIGIN|[Ee]ndpoint|ENDPOINT|\\bhost|\\bapi|\\bAPI|API_BASE|api_?[bB]ase)[ }]{0,4})/[\\w{$])`,
);
