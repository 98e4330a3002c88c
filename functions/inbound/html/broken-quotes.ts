/** A stray end tag in quoted HTML closes the `blockquote` around it early. The quote lasts to its own end tag. */
export class BrokenQuotes {
  private readonly html: string;
  private readonly tags = /<(\/?)blockquote\b/gi;
  private searchedTo = -1;
  private end = -1;

  constructor(html: string) {
    this.html = html;
  }

  /** Notes that a `blockquote` was closed at this offset by some other tag. */
  closedAt(offset: number): void {
    if (offset < this.searchedTo) return;
    this.tags.lastIndex = offset;
    let depth = 1;
    for (let tag = this.tags.exec(this.html); tag; tag = this.tags.exec(this.html)) {
      depth += tag[1] ? -1 : 1;
      if (depth > 0) continue;
      this.searchedTo = this.end = tag.index;
      return;
    }
    this.searchedTo = Number.POSITIVE_INFINITY;
  }

  covers(offset: number): boolean {
    return offset < this.end;
  }
}
