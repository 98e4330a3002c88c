import { nth } from "../game/arrays.ts";
import { type Card, cardOf } from "../game/card.ts";
import type { Link } from "../game/channel-id.ts";
import { SPARES } from "../game/command.ts";
import type { Discrepancy } from "../game/discrepancy.ts";
import type { Fact } from "../game/fact.ts";
import type { Headline } from "../game/headline.ts";
import { GM, type PersonId } from "../game/person.ts";
import type { Reason } from "../game/reason.ts";
import { type Naming, termsOf } from "../game/role-names.ts";
import type { Voice } from "../game/voice.ts";
import { type Article, type Catalogues, lookUpWords, type Sentence } from "./catalogue.ts";
import { listOf } from "./prose.ts";

/** Who is who in a game at one moment. It holds nothing that is secret from its reader. */
export interface Roll {
  /** By person. */
  readonly names: readonly string[];
  /** By seat. */
  readonly seats: readonly string[];
  readonly gmPlays: boolean;
  readonly coGms: readonly PersonId[];
  readonly zone: string;
  readonly cards: readonly Card[];
  readonly naming?: Naming;
}

/** A `Voice` that can also word whole headlines and the findings of `verify`. */
export interface Speaker extends Voice {
  headline(headline: Headline): Article;
  discrepancy(discrepancy: Discrepancy): string;
}

const linesIn = (sentence: Sentence): readonly string[] =>
  typeof sentence === "string" ? [sentence] : "text" in sentence ? [sentence.text] : sentence;

const linksIn = (sentence: Sentence): readonly Link[] =>
  typeof sentence === "object" && "links" in sentence ? sentence.links : [];

export function speakerOf(roll: Roll, catalogues: Catalogues): Speaker {
  const { names, seats: seated, gmPlays, coGms, zone, cards } = roll;
  const { facts, reasons, headlines, discrepancies } = catalogues;
  const ofFact = (fact: Fact): Sentence => lookUpWords<Fact, Sentence>(facts, fact, speaker);
  const ofReason = (reason: Reason): Sentence => lookUpWords<Reason, Sentence>(reasons, reason, speaker);
  const speaker: Speaker = {
    zone,
    name: (seat) => nth(seated, seat),
    names: (seats) => listOf(seats.map(speaker.name)) || "nobody",
    seating: (holders) => speakerOf({ ...roll, seats: holders.map(speaker.person) }, catalogues),
    // A GM whose From shows no name has none here.
    person: (id) => (id === null ? "someone" : nth(names, id) || "the GM"),
    author: (id) => (id === GM && !gmPlays ? "GM" : `${nth(names, id)}${coGms.includes(id) ? " (GM)" : ""}`),
    place: (place) => (place < seated.length ? speaker.name(place) : `spare ${SPARES[place - seated.length]}`),
    ownFact: (fact) => cardOf(cards, fact.role).own?.word(fact, speaker) ?? "",
    fact: (fact) => linesIn(ofFact(fact)).join(" "),
    lines: (all) => all.flatMap((fact) => linesIn(ofFact(fact))),
    reason: (reason) => linesIn(ofReason(reason)).join(" "),
    factLinks: (fact) => linksIn(ofFact(fact)),
    reasonLinks: (reason) => linksIn(ofReason(reason)),
    headline: (headline) => lookUpWords<Headline, Article>(headlines, headline, speaker),
    discrepancy: (discrepancy) => lookUpWords<Discrepancy, string>(discrepancies, discrepancy, speaker),
    ...termsOf(cards, roll.naming),
  };
  return speaker;
}
