/** What bots say. `{}` stands for a name or a fact. */
export const LINES = {
  greeting: [
    "Morning, all. I slept like a stone, and I have nothing to hide.",
    "Somebody was out in the lane last night. I heard the gate.",
    "I am a plain villager, for what that is worth.",
    "There is mud on {}'s boots, and it did not rain.",
    "{} is very quiet today. I only mention it.",
    "Whoever talks most is the wolf. I shall say no more.",
  ],
  finding: ["Believe me or not, but this is what the night showed me: {}", "I did not sleep, and I know this much: {}"],
  answer: [
    "That is just what a wolf would say, {}.",
    "I believe you, {}. For now.",
    "Go on, {}. Where were you at midnight?",
    "{} has a point, and I do not like it.",
  ],
  nominate: ["Somebody has to say it.", "I have had a bad feeling since breakfast.", "The tracks lead to one door."],
  second: ["I was thinking the same.", "Let us hear what they have to say."],
  defense: ["I was in bed all night. Ask my cat.", "Hang me, and you will be sorry at dawn."],
  vote: [
    "I do not trust that face.",
    "Sorry, neighbour.",
    "Better safe than eaten.",
    "My mind is made up.",
    "So be it.",
  ],
  spare: ["This feels wrong.", "We have the wrong one."],
  kill: ["I am hungry.", "That one asks too many questions."],
} as const;
