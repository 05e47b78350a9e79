import { textOf } from '../../files/utf8';
import { LIMITS } from '../../limits';
import { UserError } from '../../user-error';
import { allocate } from './memory';

const PAGE_BITS = 20;
const PAGE = 1 << PAGE_BITS;
/** Decoding so many bytes in between costs less than a second call. */
const GAP = 512;

/** No later file can be read either. */
export class AuditFullError extends UserError {}

export const offsetAt = (address: number): number => address & (PAGE - 1);

/** Whether an address is worth decoding together with the stretch from `start` to `end`. */
export const isJustAfter = (address: number, end: number, start: number): boolean =>
  address >= end && address - end < GAP && address >>> PAGE_BITS === start >>> PAGE_BITS;

/** Bytes in pages, so that growing copies nothing. An address is a page's number and an offset in it. */
export class Arena {
  /** A text lies within one page. One that is longer gets several, each of which reaches to the end of their buffer. */
  readonly pages: DataView[];
  private readonly limit: number;
  private top: number;

  /** It also holds what the pages of another hold now, at the same addresses. */
  constructor(lent: readonly DataView[] = []) {
    this.pages = [...lent];
    this.top = this.pages.length * PAGE;
    this.limit = this.top + LIMITS.totalCharacters;
  }

  pageAt(address: number): DataView {
    return this.pages[address >>> PAGE_BITS];
  }

  decode(address: number, length: number): string {
    const { buffer, byteOffset } = this.pageAt(address);
    return textOf(new Uint8Array(buffer, byteOffset), offsetAt(address), offsetAt(address) + length);
  }

  /** Gives the address of the copy. */
  store(view: DataView, start: number, end: number): number {
    const length = end - start;
    if (this.top + length >= this.pages.length * PAGE) this.addPages(length);
    const address = this.top;
    const page = this.pageAt(address);
    const offset = offsetAt(address);
    let index = 0;
    for (; index + 4 <= length; index += 4) page.setInt32(offset + index, view.getInt32(start + index, true), true);
    for (; index < length; index++) page.setUint8(offset + index, view.getUint8(start + index));
    this.top += length;
    return address;
  }

  private addPages(length: number): void {
    this.top = this.pages.length * PAGE;
    if (this.top + length >= this.limit) throw new AuditFullError('An audit holds up to 1 GB of distinct URLs. Split the input.');
    const buffer = allocate((Math.floor(length / PAGE) + 1) * PAGE);
    for (let offset = 0; offset < buffer.byteLength; offset += PAGE) this.pages.push(new DataView(buffer, offset));
  }
}
