/** Where a seat stands. `won` and `why` say how it would fare if the game ended now. */
export interface Fate {
  readonly dealt: string;
  readonly role: string;
  readonly alive: boolean;
  readonly won: boolean;
  readonly why: string;
}

/** One card's way through the night. Each stop after the first names the step that brought it there. */
export interface Trail {
  readonly card: string;
  readonly stops: readonly { readonly place: string; readonly step: number | null }[];
}

export interface Chapter {
  readonly title: string;
  readonly lines: readonly string[];
  readonly numbered?: true;
  readonly trails?: readonly Trail[];
  /** The den's talk of this round belongs here. */
  readonly den?: number;
}

export interface Story {
  readonly headline: string;
  readonly chapters: readonly Chapter[];
}
