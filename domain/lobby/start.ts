import { openPhase } from "../clock/phases.ts";
import { dealCards, deckProblems, sizeProblem } from "../deal.ts";
import { type Game, GM } from "../game.ts";
import { SPARES } from "../language/command.ts";
import { counted, listOf } from "../language/prose.ts";
import { link } from "../links.ts";
import { allNames, indexesWhere, namesOf, personOf, seatOf, tableReaders } from "../people.ts";
import { cardOf, type Rules } from "../rules.ts";
import { done, isDealt, type Reply, refuse, type Turn } from "../turn.ts";

const seatsWhere = (game: Game, standing: "joined" | "invited"): number[] =>
  indexesWhere(game.seats, ({ holder }) => personOf(game, holder).standing === standing);

export function lobbyLines(game: Game): string[] {
  const [joined, invited] = [seatsWhere(game, "joined"), seatsWhere(game, "invited")];
  const free = game.phase.name === "lobby" ? game.phase.wanted - game.seats.length : 0;
  return [
    `Joined: ${listOf(namesOf(game, joined)) || "nobody yet"}.`,
    ...(invited.length > 0 ? [`No answer yet from ${listOf(namesOf(game, invited))}.`] : []),
    ...(free > 0 ? [`Still free: ${counted(free, "seat")}.`] : []),
  ];
}

function startProblem(game: Game, rules: Rules): string | null {
  const players = seatsWhere(game, "joined").length;
  const size = sizeProblem(rules, players);
  if (size) return `${size} Wait for more to join, or invite them.`;
  if (game.source.type === "default") return null;
  const [problem] = deckProblems(rules, game.source.cards, players);
  return problem
    ? `${problem} Fill the seats, or send a new “roles:” or “deal:” line (“roles: default” will do).`
    : null;
}

function start(turn: Turn): void {
  const { game, rules } = turn;
  // Whoever has not answered can still join, as a substitute.
  game.seats = game.seats.filter(({ holder }) => personOf(game, holder).standing === "joined");
  for (const { holder } of game.seats) personOf(game, holder).hasPlayed = true;
  const names = allNames(game);
  game.deal = dealCards(rules, game.source, game.seed, names);
  game.play = rules.newPlay(game.deal.cards);
  openPhase(turn, "night", 1, turn.now);
  if (!isDealt(turn)) return;

  for (const seat of game.seats.keys()) rules.brief(turn, seat);
  const spectators = tableReaders(game).filter((id) => id !== GM && seatOf(game, id) === null);
  turn.tell(spectators, { type: "opening", lines: [] });
  if (!game.gmPlays) {
    const places = [...names, ...SPARES.map((letter) => `Spare ${letter}`)];
    const lines = game.deal.cards.map((card, place) => `${places[place]}: ${cardOf(rules.cards, card).name}`);
    turn.tell([GM], { type: "opening", lines });
  }
  rules.begin?.(turn);
}

export function startIfFull(turn: Turn): void {
  const { game, rules } = turn;
  if (game.phase.name !== "lobby" || game.seats.length < game.phase.wanted) return;
  if (seatsWhere(game, "invited").length === 0 && startProblem(game, rules) === null) start(turn);
}

export function startNow(turn: Turn): Reply {
  const { game, rules } = turn;
  const problem = startProblem(game, rules);
  if (problem) return refuse(`The game cannot start yet. ${problem}`);
  const left = namesOf(game, seatsWhere(game, "invited"));
  start(turn);
  return done(`The game has started${left.length > 0 ? `, without ${listOf(left)}` : ""}.`);
}

export function nudgeGm(turn: Turn): void {
  const { game } = turn;
  if (game.phase.name !== "lobby") return;
  game.phase.nudgeAt = null;
  const advice = "You can wait, invite others, or start with those who have joined.";
  turn.report([GM], "Your game has not started", [...lobbyLines(game), advice], { links: [link("start")] });
}
