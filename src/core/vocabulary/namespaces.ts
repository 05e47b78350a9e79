/** How the well-known names of XML vocabularies, DTDs, schemas and parsers' features begin, after `http://`. */
const NAMESPACES = [
  /www\.w3\.org\/(?:\d{4}\/|ns\/|XML\/|TR\/.*\.dtd$)/,
  /schemas\.[a-z]+\.(?:org|com)\//,
  /purl\.org\//,
  /ns\.adobe\.com\//,
  /json-schema\.org\/draft/,
  /www\.(?:sitemaps\.org|google\.com)\/schemas\//,
  /www\.apple\.com\/DTDs\//,
  /maven\.apache\.org\/(?:POM|SETTINGS)\//,
  /(?:java\.sun\.com|xmlns\.jcp\.org)\/xml\/ns\//,
  /ogp\.me\/ns/,
  /javax\.xml\.|xml\.org\/sax\/|apache\.org\/xml\/|www\.oracle\.com\/xml\//,
];

const NAMESPACE = new RegExp(`^http://(?:${NAMESPACES.map(({ source }) => source).join('|')})`, 'i');

/** Whether it is a name wherever it is quoted. Programs compare it as a string, and nobody requests it. */
export const isNamespace = (text: string): boolean => NAMESPACE.test(text);
