formatVersion: 1
exercise: ./sudoku.mjs
