- id: url-lens-check
  name: Check URLs
  description: Fails on a URL that is broken or deceptive.
  entry: url-lens check
  language: node
  types: [text]
- id: url-lens-fix
  name: Normalize links
  description: Applies the safe fixes to links, and leaves code, settings and data alone.
  entry: url-lens fix
  language: node
  types: [text]
