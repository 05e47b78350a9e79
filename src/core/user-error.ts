/** Bad input or a limit, with a message for the user that names the cause and the way out. */
export class UserError extends Error {}
