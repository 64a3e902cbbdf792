import type { Catalog } from '../../../messages/words.js';

const NUMBERING = 'Each square gets one number, from 1 upwards, in the order of the visits.';
const JUMP = 'A knight moves two squares along one axis and one along the other.';
const EVERY_SQUARE = 'A tour visits all {total} squares.';
const IN_RANGE = 'The moves are numbered from 1 to {total}.';

export const findingsEn: Catalog = {
  'nothing-printed.rule': 'Print the board: {rows} {rows|row|rows} of {columns} {columns|number|numbers}.',
  'nothing-printed.hint': 'Is the routine that prints the board called?',

  'not-a-jump':
    'Move {previous} is on {from} and move {move} is on {square}: {rows} {rows|row|rows} and {columns} {columns|column|columns} apart.',
  'not-a-jump.rule': JUMP,
  'not-a-jump.hint':
    'Does each of your eight offsets pair a 1 with a 2, and is each number written on the square that the knight moved to?',
  'not-a-jump.title': "Makes a move that is not a knight's",
  'jump-wraps':
    'Move {move} goes from {from} to {square}, as if the knight had left by one edge and come back by the other.',
  'jump-wraps.rule': 'The knight must stay on the board.',
  'jump-wraps.hint': 'Do you check both the row and the column, against both edges, before you use a square?',
  'jump-wraps.title': 'Jumps across the edge',
  'number-repeated': 'The number {move} is on {count} squares, first on {square} and {other}.',
  'number-repeated.rule': NUMBERING,
  'number-repeated.hint':
    'Does the counter go up after every move, and is the board cleared of earlier attempts?',
  'number-repeated.title': 'Repeats a move number',
  'number-skipped':
    'Move {previous} is on {from}, but no square has the number {move}, although higher numbers follow.',
  'number-skipped.rule': NUMBERING,
  'number-skipped.hint':
    'Does the counter go up twice, or does the knight come back to a visited square and write over it?',
  'number-skipped.title': 'Skips a move number',
  'no-first-move': 'No square has the number 1.',
  'no-first-move.rule': 'The start square is move 1.',
  'no-first-move.hint': 'Do you write 1 on the start square, and does it then count as visited?',
  'no-first-move.title': 'Has no move 1',
  'number-out-of-range': 'Square {square} has the number {number}.',
  'number-out-of-range.rule': IN_RANGE,
  'number-out-of-range.hint':
    'Are the board and the counter both set to their first values before each tour?',
  'number-out-of-range.title': 'Prints a number out of range',
  'number-one-too-many': 'Square {square} has the number {number}, one more than there are squares.',
  'number-one-too-many.rule': IN_RANGE,
  'number-one-too-many.hint': 'Does your loop run once too often? The start is already move 1.',
  'number-one-too-many.title': 'Counts one move too many',
  'lands-off-board': 'Move {move} goes to {square}, which is not a square of the board.',
  'lands-off-board.rule': 'The knight must stay on the board.',
  'lands-off-board.hint':
    'Do you check that a square exists before you move to it, also when no move is left?',
  'lands-off-board.title': 'Leaves the board',
  'square-revisited': 'Move {move} goes back to {square}, which was visited at move {earlier}.',
  'square-revisited.rule': 'A tour visits each square once.',
  'square-revisited.hint': 'Do you mark each square as visited, and stop when no free square is in reach?',
  'square-revisited.title': 'Visits a square twice',

  'wrong-start': 'The tour was to start on {start}, but its move 1 is on {square}.',
  'wrong-start.rule':
    'Move 1 is on the square that was typed: row first, then column, with 1,1 at the top left.',
  'wrong-start.hint':
    'Does the first square come from the two numbers that were typed, less 1 if your indexes begin at 0?',
  'wrong-start.title': 'Starts on another square',
  'not-closed': "The tour ends on {square}, which is not a knight's move from its start, {start}.",
  'not-closed.rule': "A closed tour ends a knight's move away from its first square.",
  'not-closed.hint':
    'When the board is full, do you check the jump back to the start, and search on if there is none?',
  'not-closed.title': 'Does not close the tour',
  'stops-early':
    'The tour stops at move {move}, on {square}, with {left} {left|square|squares} left, although it could go on to {next}.',
  'stops-early.rule': EVERY_SQUARE,
  'stops-early.hint': 'What ends your loop? It should go on for as long as the knight has a move.',
  'stops-early.title': 'Stops before the end',
  'gets-stuck': 'The knight is stuck at move {move}, on {square}, with {left} {left|square|squares} left.',
  'gets-stuck.rule': EVERY_SQUARE,
  'gets-stuck.title': 'Gets stuck',
  'fair-dead-end':
    'The knight kept the rule and reached a dead end at move {move}, on {square}, with {left} {left|square|squares} left. The rule does not always finish, so this costs nothing.',
  'dead-end-costs':
    'The knight kept the rule and reached a dead end at move {move}, on {square}, with {left} {left|square|squares} left.',
  'dead-end-costs.rule': 'In this assignment only a tour of all {total} squares earns full credit.',
  'dead-end-costs.hint': 'When the knight is stuck, can your program take moves back and try another square?',
  'dead-end-costs.title': 'Ends in a dead end',
  'deciding-tie':
    'A tie decided it: at move {move}, from {from}, the rule rated {square} and {other} alike. The knight took {square}; through {other} the rule can finish the tour.',
  'rightly-no-tour': 'No {kind@tour.kind} starts on {start}, so ending without one is the right answer.',

  'not-fewest-onward':
    'Move {move} goes from {from} to {square}, which has {onward} free onward {onward|square|squares}; {better} has {fewest}.',
  'not-fewest-onward.rule':
    "Warnsdorff's rule: move to a free square that has the fewest free onward squares.",
  'not-fewest-onward.hint':
    'Print the count that your program gives each free square at move {move}: does it get {fewest} for {better}?',
  'not-fewest-onward.title': "Departs from Warnsdorff's rule",
  'tie-not-farthest':
    'Move {move} goes from {from} to {square}. It ties with {better}, which is farther from the centre.',
  'tie-not-farthest.rule':
    'In this assignment a tie goes to the square farthest, in a straight line, from the centre of the board.',
  'tie-not-farthest.hint':
    'When two counts are equal, do you compare the distances to the exact centre, which may lie between squares?',
  'tie-not-farthest.title': 'Breaks ties another way',
  'tie-out-of-order':
    'Move {move} goes from {from} to {square}. It ties with {better}, which comes first in the assigned order.',
  'tie-out-of-order.rule':
    'In this assignment a tie goes to the first move in the given order of offsets, so the tour must equal the reference tour.',
  'tie-out-of-order.hint':
    'Are your offsets in that order, and do you replace the best move only with a strictly smaller count?',
  'tie-out-of-order.title': 'Breaks ties in another order',
  'leaves-ring':
    'Move {move} goes from {from} to {square}, in the centre, although {better}, in the outer ring, is free.',
  'leaves-ring.rule':
    "De Moivre's rule: stay in the outer ring, two squares wide, and jump into the centre only when no free ring square is in reach.",
  'leaves-ring.hint': 'Do you look at every ring square in reach before any square of the centre?',
  'leaves-ring.title': 'Leaves the outer ring too soon',
  'leaves-letter':
    'Move {move} goes from {from} (letter {letter}) to {square} (letter {taken}), with {left} {left|square|squares} of the letter {letter} still free.',
  'leaves-letter.rule':
    "Roget's rule: visit all the squares of one letter, then those of another, consonants and vowels in turn.",
  'leaves-letter.hint': 'Do you keep to the moves with the same letter until all its squares are visited?',
  'leaves-letter.title': 'Changes letter too soon',
  'departures-excused':
    '{count} {count|move departs|moves depart} from the rule at no cost: no move that the rule allowed there leads to a full tour.',

  'picks-most-onward': 'The moves are those of a program that picks the square with the most onward moves.',
  'picks-most-onward.hint': 'Is the comparison that keeps the best square the wrong way round?',
  'picks-most-onward.title': 'Picks the most onward moves',
  'takes-first-free':
    'The moves are those of a program that takes the first free move of its list, whatever the others are.',
  'takes-first-free.hint':
    'Do you compare all the free moves before you choose, and then use the one that you chose?',
  'takes-first-free.title': 'Takes the first free move',
  'counts-on-empty-board':
    'The moves are those of a program that counts onward moves as if the board were empty.',
  'counts-on-empty-board.hint':
    "When you count a square's onward moves, do you leave out the squares already visited?",
  'counts-on-empty-board.title': 'Counts on the empty board',
  'lacks-offset': 'The knight never moves by {offset} (rows, columns), even where that is the best move.',
  'lacks-offset.hint':
    'Does your table hold eight different offsets, and does your loop go through all eight?',
  'lacks-offset.title': 'Lacks one of the eight moves',
  'wrong-offset':
    "In {count} tours the first move that is not a knight's has the same shape: {rows} {rows|row|rows} and {columns} {columns|column|columns}.",
  'wrong-offset.hint': 'Is one entry of your table of offsets mistyped? Each must pair a 1 with a 2.',
  'wrong-offset.title': 'Has a mistyped offset',
  'skips-dead-square':
    'The knight passes over a free square that has no onward move, and the last square of a tour is always one.',
  'skips-dead-square.hint':
    'Can your choice take a square whose count is 0, and does your loop reach the last move?',
  'skips-dead-square.title': 'Skips a square with no way on',
  'ends-one-short': 'The knight stops with just the last square left, although it is in reach.',
  'ends-one-short.hint': 'Does your loop end one move too soon?',
  'ends-one-short.title': 'Stops one move short',
  'start-not-marked':
    "The numbers begin a knight's move away from the start, as when the start square is never marked.",
  'start-not-marked.hint': 'Do you write 1 on the start square before you choose the first jump?',
  'start-not-marked.title': 'Never marks the start',
  'start-overwritten':
    'The knight sets out from the start square, but comes back to it later as if it were free.',
  'start-overwritten.hint': 'Does your test for a free square count the start as visited?',
  'start-overwritten.title': 'Comes back to the start',
};
