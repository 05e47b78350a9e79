/** Why an edit is not made: a whole sentence for the user, which never quotes the URL. */
export interface Refusal {
  readonly refusal: string;
}
