import type { Invitee } from "../language/command.ts";
import { type Named, nameProblem } from "../language/names.ts";
import { rosterReader } from "../language/roster.ts";
import { keyOf } from "../language/tokens.ts";
import type { Numbered } from "./form.ts";

const SIGN_OFF =
  /^(?:(?:many )?thanks|thank you|cheers|(?:best|kind|warm)(?: regards| wishes)?|regards|have fun|see you)\b/i;

/** Mends the lines that a mail client broke between a name and its address. */
function unwrapped(lines: readonly Numbered[]): Numbered[] {
  const joined: Numbered[] = [];
  for (const each of lines) {
    const last = joined.at(-1);
    const dangling = last?.text.slice(last.text.lastIndexOf("@") + 1) ?? "";
    const broken =
      last !== undefined &&
      !each.file &&
      (/<$/.test(last.text) ||
        (/^<?[^\s<>]+@[^\s<>]+$|^</.test(each.text) &&
          !last.text.includes("@") &&
          last.text !== "" &&
          !/mail/i.test(last.text)) ||
        (last.text.includes("@") &&
          /[,;] *"?[^\s,;][^,;]*$/.test(dangling) &&
          /^[^,;@]*<[^>]+@/.test(each.text) &&
          dangling.includes(">")));
    if (last && broken) joined[joined.length - 1] = { ...last, text: `${last.text} ${each.text}`.replace(/< /g, "<") };
    else joined.push(each);
  }
  return joined;
}

/** Checks the people of one set-up mail against each other, list after list. */
export class Rosters {
  readonly problems: Numbered[] = [];
  private readonly names: Named[] = [];
  private readonly addresses = new Set<string>();
  private readonly isOurs: (address: string) => boolean;

  constructor(isOurs: (address: string) => boolean) {
    this.isOurs = isOurs;
  }

  read(lines: readonly Numbered[]): Invitee[] {
    const entriesOf = rosterReader();
    const people: Invitee[] = [];
    const lastAddress = lines.findLastIndex(({ text }) => text.includes("@"));
    const signOff = lines.findIndex(({ text }, index) => index > lastAddress && SIGN_OFF.test(text));
    for (const place of unwrapped(signOff < 0 ? lines : lines.slice(0, signOff))) {
      for (const entry of entriesOf(place.text)) {
        const problem = "problem" in entry ? entry.problem : this.clash(entry);
        if (problem) this.problems.push({ ...place, text: problem });
        if (!("problem" in entry)) people.push(entry);
      }
    }
    return people;
  }

  private clash({ name, address }: Invitee): string | null {
    if (this.isOurs(address)) return `${address} is the service's own address. Take it off the list.`;
    if (this.addresses.has(address)) return `${address} is listed twice. Each person needs an address of their own.`;
    const problem = nameProblem(name, this.names);
    this.addresses.add(address);
    this.names.push({ name, key: keyOf(name) });
    return problem && `${problem} Put another name before ${address}.`;
  }
}
