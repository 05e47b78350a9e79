import type { UrlComparison } from '../../core/inspect/compare';
import type { Draft, UrlForm } from '../../core/inspect/edit/draft';
import type { UrlPart, UrlDetails } from '../../core/inspect/details/types';
import type { Readings, ReadOptions } from '../../core/readers/types';
import type { Span } from '../../core/text/span';
import type { Call } from '../shared/protocol';

export interface ShownUrl {
  readonly details: UrlDetails;
  /** What a reference comes to against its document's base. */
  readonly resolved?: readonly UrlPart[];
  /** Where it is from, such as `app.json:12`. */
  readonly label: string;
  readonly isInDocument: boolean;
  /** It was opened from inside another URL. */
  readonly hasParent: boolean;
  /** A URL around it is signed. */
  readonly isUnderSignature: boolean;
}

/** The boxes for a pasted URL and for its base. */
export type BoxName = 'url' | 'base';

export interface Comparing {
  readonly first: Pick<ShownUrl, 'label'> & { readonly parts: readonly UrlPart[] };
  /** Unset until there is a second URL. */
  readonly comparison?: UrlComparison;
}

export interface InspectorState {
  /** Changes whenever another URL is shown. Requests name it, so that none acts on a URL that the user has not seen. */
  readonly id: number;
  readonly shown?: ShownUrl;
  readonly isPinned: boolean;
  readonly isRevealed: boolean;
  readonly hasSecrets: boolean;
  readonly boxes: Readonly<Record<BoxName, string>>;
  readonly editing?: { readonly form: UrlForm; readonly draft: Draft };
  readonly comparing?: Comparing;
}

export interface EditPreview {
  /** Unset if the draft gives no URL. */
  readonly parts?: readonly UrlPart[];
  readonly isChanged: boolean;
  /** Why it cannot be applied. */
  readonly problem?: string;
  /** What Problems would say about the result. */
  readonly warnings: readonly string[];
}

type About<Rest = unknown> = { readonly id: number } & Rest;

export type InspectorProtocol = {
  requests: {
    pin: Call<boolean>;
    reveal: Call<About<{ on: boolean }>>;
    select: Call<About<{ span: Span }>>;
    copy: Call<About, true>;
    fix: Call<About<{ fixId: string }>>;
    normalize: Call<About>;
    /** `text` is all that the box holds, masks included. */
    type: Call<{ box: BoxName; text: string; conceal: boolean }>;
    conceal: Call<BoxName>;
    openNested: Call<About<{ span: Span }>>;
    back: Call<undefined>;
    compare: Call<boolean>;
    edit: Call<About<{ on: boolean }>>;
    apply: Call<About<{ draft: Draft }>>;
    /** These two are asked without a click, so for a URL that is no longer shown they give nothing rather than fail. */
    preview: Call<About<{ draft: Draft }>, EditPreview | undefined>;
    read: Call<About<{ options: Omit<ReadOptions, 'base'> }>, Readings | undefined>;
  };
  events: { state: InspectorState };
};
