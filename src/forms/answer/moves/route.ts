/** A way from a start toward a goal, right or wrong, whether it was printed as boards or as named moves. */
export interface Route<State> {
  /** How it was printed: one of the forms that `frames` lists, or the name of a notation. */
  form: string;
  /** From the start, even if the program left that out. Named moves are played as far as they can be. */
  states: State[];
  /** The moves that it names, with those that cannot be played. */
  moves?: readonly unknown[];
  /** The moves reach the goal when they are read from the last to the first. */
  isBackwards?: boolean;
  /** The output also says that there is no solution. */
  givesUp?: boolean;
}

/** The named move that cannot be made from the last state, if there is one. */
export function impossibleMove({ states, moves }: Route<unknown>): unknown {
  return moves?.[states.length - 1];
}
