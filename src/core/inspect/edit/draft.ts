// Editing, as plain JSON: a form says what a URL's parts are now, and a draft holds only what the user changed.

export const FORM_COMPONENTS = ['scheme', 'username', 'password', 'host', 'port', 'path', 'fragment'] as const;
export type FormComponent = (typeof FORM_COMPONENTS)[number];
export type PairList = 'query' | 'fragmentPairs';

export interface FormField {
  /** Decoded. Empty when withheld. */
  readonly text: string;
  /** It can be replaced, but not seen. */
  readonly withheld?: 'secret' | 'long';
}

export interface PairForm {
  readonly key: FormField;
  readonly value: FormField;
  readonly isFlag: boolean;
  /** The value's own parts, if it is a URL. */
  readonly nested?: UrlForm;
}

/** A component is unset if this URL cannot have it. Where the fragment has pairs, `fragment` is what comes before them. */
export interface UrlForm extends Readonly<Partial<Record<FormComponent, FormField>> & Record<PairList, readonly PairForm[]>> {
  readonly isSigned: boolean;
  /** In a driver's own grammar these take the place of the components, and `query` holds its properties. */
  readonly driverValues?: readonly { readonly name: string; readonly field: FormField }[];
}

export interface PairDraft {
  /** An index into the form's pairs. Unset for a new pair. */
  readonly source?: number;
  readonly key?: string;
  /** Decoded text, or changes to the URL that the value is. */
  readonly value?: string | Draft;
  readonly off?: boolean;
}

export interface DriverValueDraft {
  /** An index into the form's `driverValues`. */
  readonly source: number;
  readonly text: string;
}

/** Empty text removes a component. A list, if set, is the whole list in its new order. */
export interface Draft extends Readonly<Partial<Record<FormComponent, string> & Record<PairList, readonly PairDraft[]>>> {
  readonly driverValues?: readonly DriverValueDraft[];
}
