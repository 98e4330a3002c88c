// Every mail begins with a head mark and ends with the tail mark, in its text and its HTML alike,
// so that the mail reader can find it inside a reply that quotes it without any sign.

export const HEAD_MARKS = { table: "Howlpost · table mail", sealed: "Howlpost · sealed mail" } as const;

export const TAIL_MARK = "Carried through the fog by Howlpost.";
