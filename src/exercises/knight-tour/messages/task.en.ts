import type { Catalog } from '../../../messages/words.js';

export const taskEn: Catalog = {
  title: "Knight's tour",
  'verdict.dead-end': 'Dead end',
  'tour.kind.open': 'tour',
  'tour.kind.closed': 'closed tour',

  'option.board': 'rows by columns, such as 5x6, or a shape such as xxxx/x..x/xxxx',
  'option.method': 'the rule for the moves: warnsdorff, de-moivre, roget, euler or any',
  'option.tieBreak': 'how Warnsdorff breaks ties: free, centre, handout, or the eight offsets in order',
  'option.closed': "the tour must end a knight's move from its start",
  'option.seed': 'the seed of the random choices in reference tours',
  'option.deadEndCredit': 'the credit, from 0 to 1, of a tour that keeps the rule and gets stuck',

  'tour.bad-board':
    '"{board}" is not a board. Give rows by columns, such as 5x6, or draw a shape with x for a square and . for a hole.',
  'tour.bad-board-size': 'A board has from 1 to {limit} rows and columns; this one is {rows}×{columns}.',
  'tour.bad-shape-sign': 'Row {row} of the shape has "{sign}". Draw a square with x and a hole with a dot.',
  'tour.ragged-shape':
    'Row {row} of the shape has {found} {found|place|places}, and row 1 has {expected}. Fill the holes with dots; spaces do not count.',
  'tour.bad-order':
    'The tie-break is free, centre, handout, or all eight offsets (rows, columns) in order, such as "{example}".',
  'tour.order-lacks-offset':
    'The tie-break must list each of the eight offsets once, and {offset} is missing.',
  'tour.tie-break-needs-warnsdorff':
    'A tie-break belongs to the method warnsdorff; with {method}, leave it free.',
  'tour.de-moivre-does-not-apply':
    "De Moivre's method does not apply to this board: it needs a rectangle of at least 5×5, with a centre inside its ring.",
  'tour.roget-does-not-apply':
    "Roget's method does not apply to this board: it letters the four quarters of a full 8×8 board.",
  'tour.from-needs-euler': "Only Euler's method goes on from an unfinished board: add --method euler.",
  'tour.from-unreadable': 'There is no {rows}×{columns} board to go on from in that text.',
  'tour.from-illegal': 'The board to go on from is illegal at move {move}; knightmark verify shows why.',

  'tour.statement.task':
    'Write a program that takes a chess knight over a board of {rows} rows and {columns} columns so that it visits each of the {total} squares exactly once. A knight moves two squares along one axis and one along the other.',
  'tour.statement.shape':
    'The board has holes, which the knight may jump over but not land on. Row by row, with x for a square and a dot for a hole, it is: {shape}',
  'tour.statement.closed': "The tour must be closed: its last square is a knight's move from its first.",
  'tour.statement.warnsdorff':
    "Move by Warnsdorff's rule: for each free square in reach, count the free squares that the knight could go on to from there, and jump to one that has the fewest.",
  'tour.statement.de-moivre':
    "Move by De Moivre's rule: stay in the outer ring of the board, two squares wide, and jump to a square of the centre only when no free ring square is in reach. Among the squares that the rule allows, choose as you like.",
  'tour.statement.roget':
    "Move by Roget's rule. Letter each 4×4 quarter of the board with the rows LEAP, APLE, ELPA and PAEL. Visit all 16 squares of the start's letter, then all those of another letter, and so on, with consonants and vowels in turn. Among the squares that the rule allows, choose as you like.",
  'tour.statement.euler':
    "Use Euler's method. Walk at random until the knight is stuck. Wherever an end of the path is a knight's move from an inner square, reversing the stretch between them gives the path a new end: do so to bring in the missed squares, and then to close the tour. Start again if you are trapped. The method leaves no trace in a finished board, so the only rule that is checked is that the tour is closed.",
  'tour.statement.any': 'Use any method that you like: only the tour itself is checked.',
  'tour.statement.ties-free': 'Break ties as you like.',
  'tour.statement.ties-centre':
    'Break a tie by taking the square farthest, in a straight line, from the centre of the board. If that ties too, take either.',
  'tour.statement.ties-order':
    'Break a tie by taking the first move in this order of offsets (rows down, columns right): {order}',
  'tour.statement.dead-end':
    'The rule can lead to a dead end. If it does, print the board as it stands, with 0 on the squares not visited: that earns full credit. You may also backtrack, and depart from the rule where none of the moves that it allows leads to a full tour.',
  'tour.statement.dead-end-costs':
    'The rule can lead to a dead end. A board that ends in one, with 0 on the squares not visited, earns {percent}% of the credit. To finish the tour you may backtrack, and depart from the rule where none of the moves that it allows leads to a full tour.',
  'tour.statement.backtrack':
    'The rule alone seldom closes a tour, so backtrack. You may depart from the rule where none of the moves that it allows leads to a closed tour.',
  'tour.statement.no-tour': 'If no tour exists from a start, say so and go on to the next.',

  'no-tour-schwenk-odd':
    "A {rows}×{columns} board has no closed tour, by Schwenk's theorem: both sides are odd, so one colour has a square more than the other, and a closed tour alternates colours.",
  'no-tour-schwenk-narrow':
    "A {rows}×{columns} board has no closed tour, by Schwenk's theorem: there is none when the shorter side is 1, 2 or 4.",
  'no-tour-schwenk-three':
    "A {rows}×{columns} board has no closed tour, by Schwenk's theorem: there is none on 3×4, 3×6 or 3×8.",
  'no-tour-colour-of-start':
    'No tour starts on {start}, because of its colour: every jump changes colour, and only {same} {same|square has|squares have} this colour, while {other} have the other.',
  'no-tour-colour-count':
    'This board has no {kind@tour.kind}: every jump changes colour, and it has {same} {same|square|squares} of one colour and {other} of the other.',
  'no-tour-inner-line':
    'No tour starts on {start}, an inner square of a board four squares wide: from there the knight must alternate inner and outer squares as it alternates colours, so it reaches the outer squares of one colour only.',
  'no-tour-unreachable':
    'No {kind@tour.kind} starts on {start}: a search of every square that the knight can reach from there never gets to {square}.',
  'no-tour-exhausted': 'No {kind@tour.kind} starts on {start}: an exhaustive search ruled out every path.',
  'search-gave-up':
    'The search from {start} ran out of its budget before it found a tour or showed that there is none. Another --seed may find one.',
  'reference-departs':
    'No tour that keeps the rule at every move was found from this start; this one departs from it {count} {count|time|times}.',

  'tour.part.ring': 'the ring',
  'tour.part.centre': 'the centre',
  'tour.part.L': 'the letter L',
  'tour.part.E': 'the letter E',
  'tour.part.A': 'the letter A',
  'tour.part.P': 'the letter P',
  'tour.step.warnsdorff':
    'Move 1 is on {start}. Each later move lists the free squares in reach, with their onward moves in brackets.',
  'tour.step.only': 'Move {move}: {square}, the only free square in reach.',
  'tour.step.fewest': 'Move {move}: {square}, the fewest of {options}',
  'tour.step.tie': 'Move {move}: {square}, tied for the fewest of {options}',
  'tour.step.detour': 'Move {move}: {square}, as the search found no tour through the fewest of {options}',
  'tour.step.backtracking':
    'The moves were found by backtracking: when a square led nowhere, the next best was tried.',
  'tour.step.loops':
    'Backtracking is too slow here, so every square is first given two jumps, which covers the board with separate loops.',
  'tour.step.loops-join':
    'Neighbouring loops exchange jumps, two loops becoming one each time, until a single piece is left.',
  'tour.step.loops-number': 'That piece is the tour, numbered from {start}.',
  'tour.step.de-moivre':
    'Keep to the outer ring, two squares wide, and enter the centre only when no free ring square is in reach.',
  'tour.step.roget':
    'Letter each quarter with the rows LEAP, APLE, ELPA and PAEL, and finish one letter before the next, consonants and vowels in turn.',
  'tour.step.single': 'Move {first}, in {part@tour.part}: {squares}',
  'tour.step.stretch': 'Moves {first} to {last}, in {part@tour.part}: {squares}',
  'tour.step.euler':
    "Walk at random until stuck, then reverse stretches of the path to move its ends. The finished board shows no trace of this, so the method's only rule is that the tour be closed.",
  'tour.step.euler-walk': 'Walk on for {added} {added|square|squares}, to {end}: the path now has {length}.',
  'tour.step.euler-reverse':
    'The end, {end}, is a jump from {pivot}: reverse the {squares} squares beyond {pivot}, and the end is {newEnd}.',
  'tour.step.euler-trapped': 'Trapped with {length} squares: start again.',
  'tour.step.euler-closed': 'The ends, {first} and {end}, are a jump apart: the tour is closed.',
  'tour.step.euler-renumber': 'Number it from {start}.',
  'tour.step.euler-gave-up':
    "Euler's reversals ran out of their budget on this board, so the tour was found another way.",
};
