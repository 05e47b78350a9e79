import type { UrlComparison } from '../../core/inspect/compare';
import type { Draft, UrlForm } from '../../core/inspect/edit/draft';
import type { Part, UrlDetails } from '../../core/inspect/details/types';
import type { Readings, ReadOptions } from '../../core/readers/types';
import type { Span } from '../../core/text/span';

export interface ShownUrl {
  readonly details: UrlDetails;
  /** What a reference comes to against its document's base. */
  readonly resolved?: readonly Part[];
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
  readonly first: Pick<ShownUrl, 'label'> & { readonly parts: readonly Part[] };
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
  readonly parts?: readonly Part[];
  readonly isChanged: boolean;
  /** Why it cannot be applied. */
  readonly problem?: string;
  /** What Problems would say about the result. */
  readonly warnings: readonly string[];
}

type Request<Params, Result = void> = { params: Params; result: Result };
type About<Rest = unknown> = { readonly id: number } & Rest;

export type InspectorProtocol = {
  requests: {
    pin: Request<boolean>;
    reveal: Request<About<{ on: boolean }>>;
    select: Request<About<{ span: Span }>>;
    copy: Request<About, true>;
    fix: Request<About<{ fixId: string }>>;
    normalize: Request<About>;
    /** `text` is all that the box holds, masks included. */
    type: Request<{ box: BoxName; text: string; conceal: boolean }>;
    conceal: Request<BoxName>;
    openNested: Request<About<{ span: Span }>>;
    back: Request<undefined>;
    compare: Request<boolean>;
    edit: Request<About<{ on: boolean }>>;
    apply: Request<About<{ draft: Draft }>>;
    /** These two are asked without a click, so for a URL that is no longer shown they give nothing rather than fail. */
    preview: Request<About<{ draft: Draft }>, EditPreview | undefined>;
    read: Request<About<{ options: Omit<ReadOptions, 'base'> }>, Readings | undefined>;
  };
  events: { state: InspectorState };
};
