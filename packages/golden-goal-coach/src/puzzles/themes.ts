// It must be light to import, since `--help` lists the themes.

/** Each theme's name, the clue that a hint gives, and what it teaches. */
export const THEMES = {
  wait: {
    name: "Wait",
    clue: "Whoever takes a loose ball can be tackled.",
    about: "Leave a ball that would get you tackled",
  },
  dribble: {
    name: "Dribble",
    clue: "Is there a better place for the ball than here?",
    about: "Carry the ball to a better place",
  },
  chase: {
    name: "Close down",
    clue: "Where will they want to take the ball?",
    about: "Cut off the player with the ball",
  },
  defend: {
    name: "Defend",
    clue: "They will get a shot. Make it a poor one.",
    about: "Make their shot a poor one",
  },
  take: {
    name: "Take the ball",
    clue: "If you took the ball, what could they do about it?",
    about: "See when a loose ball is safe",
  },
  ambush: {
    name: "Ambush",
    clue: "You cannot win the race. Can you make the ball unsafe to take?",
    about: "Make a loose ball unsafe for them",
  },
  tackle: {
    name: "Tackle",
    clue: "One kind of move lets you act again at once.",
    about: "Win the ball and act again",
  },
  race: {
    name: "Race",
    clue: "Count the steps to the ball: yours, and theirs.",
    about: "Get to the ball first",
  },
  shoot: {
    name: "Shoot",
    clue: "Would your chance get any better if you moved?",
    about: "Kick before the chance is gone",
  },
} as const;

export type Theme = keyof typeof THEMES;

export const THEME_IDS = Object.keys(THEMES) as readonly Theme[];

/** A level is two actions of looking ahead, and the last has no upper end. */
export const LEVELS: readonly number[] = [1, 2, 3];
