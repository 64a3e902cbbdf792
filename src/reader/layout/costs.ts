/**
 * What a reading has to assume. A grid's cost is the sum of those that apply to it, and the cheapest reading
 * of some lines is the likeliest. Two that differ by 1 or less are about as likely.
 */
export const COST = {
  // How the lines were cut into cells: one entry a tokeniser.
  delimited: 0,
  aligned: 1,
  fixedWidth: 2,
  characterPerCell: 2,
  /** A line ends early, and the cells that it lacks are taken for blanks. */
  shortLine: 2,
  /** A cell is not of the alphabet. */
  foreignCell: 3,
} as const;
