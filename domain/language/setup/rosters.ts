import type { Invitee } from "../../game/command.ts";
import { MOST_PEOPLE } from "../../game/person.ts";
import type { Reason } from "../../game/reason.ts";
import type { Named } from "../../game/vocabulary.ts";
import { nameProblem } from "../names.ts";
import type { Company } from "../roster-flaws.ts";
import { keyOf } from "../tokens.ts";
import type { Complaint, Numbered } from "./lines.ts";
import { peopleOn, type Sheet, sheetOf } from "./sheet.ts";

const isBareAddress = (text: string): boolean => /^<?[^\s<>@,;]+@[^\s,;]+[,;]?$/.test(text);

/** Clients wrap at 64 columns or more, and a first line has lost its "players:". */
const NARROWEST = 50;

/** A client may wrap a To line before an address, within its brackets, or within a name. */
function isWrapped(above: string, below: string): boolean {
  if (above.endsWith("<")) return true;
  if (!above.includes("@")) return below.startsWith("<");
  const rest = above.slice(above.lastIndexOf("@") + 1);
  const isList = rest.includes(">") || above.indexOf("@") < above.lastIndexOf("@");
  const full = below.startsWith("<") || `${above} ${below.split(" ", 1)}`.length >= NARROWEST;
  return isList && full && /[,;] *[^\s,;]/.test(rest) && below.includes("@");
}

/** Each name stands on a line of its own, above its address. */
const isStacked = (lines: readonly Numbered[]): boolean =>
  lines.length % 2 === 0 &&
  lines.every(({ text }, index) => (index % 2 === 0 ? !text.includes("@") : isBareAddress(text)));

/** Mends the lines that were broken between a name and its address. */
function unwrapped(lines: readonly Numbered[]): Numbered[] {
  const stacked = isStacked(lines);
  const groups: Numbered[][] = [];
  for (const [index, each] of lines.entries()) {
    const above = lines[index - 1];
    const broken = above && !each.file && (stacked ? index % 2 === 1 : isWrapped(above.text, each.text));
    if (broken) groups.at(-1)?.push(each);
    else groups.push([each]);
  }
  return groups.flatMap((group) => {
    const text = group.map((each) => each.text).join(" ");
    return group.slice(0, 1).map((first) => ({ ...first, text: text.replaceAll("< ", "<") }));
  });
}

/** Most lines are a file's, or part their cells by a bare comma or semicolon. */
function isTable(lines: readonly Numbered[]): boolean {
  const people = lines.filter(({ text }) => text.includes("@"));
  const rows = people.filter(({ text, file }) => file || /[^\s>][,;][^\s<]/.test(text));
  return rows.length > 1 && rows.length * 2 > people.length;
}

/** "ann: ann@x.org" and "bob: b@y.org" have one shape. */
const shapeOf = (text: string): string =>
  text
    .replace(/[^\s<>,;:]{0,80}@[^\s<>,;]+/g, "@")
    .replace(/\p{Ll}+/gu, "a")
    .replace(/\p{Lu}/gu, "A");

function companyIn(lines: readonly Numbered[]): (text: string) => Company {
  if (isTable(lines)) return () => "row";
  const shapes = lines.filter(({ text }) => text.includes("@")).map(({ text }) => shapeOf(text));
  const counts = new Map<string, number>();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  return (text) => ((counts.get(shapeOf(text)) ?? 0) > Math.max(1, shapes.length / 2) ? "alike" : "alone");
}

/** What stands above a header row is the sheet's title. */
function fromHeader(lines: readonly Numbered[]): readonly Numbered[] {
  const first = lines.findIndex(({ text }) => text.includes("@") || sheetOf(text));
  return first > 0 && sheetOf(lines[first]?.text ?? "") ? lines.slice(first) : lines;
}

/** Checks the people of one set-up mail against each other, list after list. */
export class Rosters {
  readonly problems: Complaint[] = [];
  /** False once a line could not be read as people, so that their number is not known. */
  complete = true;
  private readonly names = new Map<string, Named>();
  private readonly addresses = new Set<string>();
  private readonly isOurs: (address: string) => boolean;

  constructor(isOurs: (address: string) => boolean) {
    this.isOurs = isOurs;
  }

  read(lines: readonly Numbered[]): Invitee[] {
    const people: Invitee[] = [];
    let sheet: Sheet | null = null;
    const companyOf = companyIn(lines);
    for (const place of unwrapped(fromHeader(lines.filter(({ text }) => text !== "")))) {
      const header = sheetOf(place.text);
      sheet = header ?? sheet;
      for (const entry of header ? [] : peopleOn(place.text, sheet, companyOf(place.text))) {
        if ("problem" in entry) {
          this.complete = false;
          this.problems.push({ ...place, problem: entry.problem });
          continue;
        }
        const { address, fuller } = entry;
        const person = { name: fuller && this.nameProblem(entry.name) ? fuller : entry.name, address };
        const problem = this.admit(person);
        if (problem) this.problems.push({ ...place, problem });
        people.push(person);
      }
    }
    return people;
  }

  private nameProblem(name: string): Reason | null {
    return nameProblem(name, [...this.names.values()].slice(0, MOST_PEOPLE));
  }

  private admit({ name, address }: Invitee): Reason | null {
    if (this.isOurs(address)) return { type: "own-address", address };
    if (this.addresses.has(address)) return { type: "address-repeated", address };
    const problem = this.nameProblem(name);
    const key = keyOf(name);
    this.addresses.add(address);
    this.names.set(key, { name, key });
    return problem && { type: "rename", address, reason: problem };
  }
}
