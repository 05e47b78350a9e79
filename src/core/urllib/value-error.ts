/** Unlike Python's, the message never quotes the URL, which may hold a secret. */
export class ValueError extends Error {
  override readonly name = 'ValueError';
}
