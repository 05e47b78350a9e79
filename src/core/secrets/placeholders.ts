// What only stands for a secret. Masking it would hide which variable is used.

/** No one would choose these as a password. */
const CLEAR_FORMS = [
  String.raw`[$#]\{(?![\w.]+:[-=]?[^?}])[^{}]*\}`, // ${config.apiKey} and #{key}, but not ${KEY:-hunter2}, whose default is a secret
  String.raw`\$?\{\{[^{}]*\}\}|<%=?[^<>]*%>|\$\([^()]*\)|\\\([^()]*\)`, // {{ key }}, <%= key %>, $(cat key), \(key)
  String.raw`%(?:\(\w+\)|\d\$|\[\d\])?[svdq@]|\{\d?\}|\$\d`, // %s, %(key)s, %1$s, {}, {0}, $1
  String.raw`%[A-Za-z_]{3}\w*%|\$(?:[A-Z]+|[A-Z][A-Z\d]*_[A-Z\d_]+|env:\w+)`, // %KEY%, $KEY, $DB2_KEY, $env:KEY
  String.raw`<[A-Za-z_ -]+>|\[[A-Za-z_ -]+\]`, // <your key>, [FILTERED]
];
/** `$key` and `{self.key}`. A password may be spelt like this, so there the name must say what it stands for. */
const NAMED_FORM = String.raw`\$[A-Za-z_][\w>-]*|\{[A-Za-z_][\w.()[\]'" ]*\}`;
const SAYS_PASSWORD =
  /^\D*(?:(?<![a-z])(?:pass|pw|secret|token|key)|(?<=[a-z])(?<!\$.?uper)(?:Pass|Pw|Token|Key|passw|pwd)|Pass|PASS|PW)\D*$/;

const onlyOf = (forms: readonly string[]): RegExp =>
  new RegExp(`^(?:(?:Bearer|Basic|[Tt]oken)[ +])?(?:(?:${forms.join('|')})[-:._]?){1,4}$`);
const CLEAR = onlyOf(CLEAR_FORMS);
const CLEAR_OR_NAMED = onlyOf([...CLEAR_FORMS, NAMED_FORM]);
const BLANKED = /^(?:[*•…]+|\.{3}|x{3,}|redacted|your[-_]?[a-z_-]*(?:key|token|secret|password)(?:[-_]here)?)$/i;
/** Longer than any variable's name or expression. */
const LONGEST = 200;

export function isPlaceholder(value: string, isPassword: boolean): boolean {
  if (value.length > LONGEST) return false;
  return BLANKED.test(value) || (isPassword && !SAYS_PASSWORD.test(value) ? CLEAR : CLEAR_OR_NAMED).test(value);
}
