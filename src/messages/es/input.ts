export const input = {
  'input.square':
    'El programa lee una casilla: su fila y luego su columna, contadas desde 1 en la esquina superior izquierda. Por ejemplo: {example}',
  'input.square.malformed': '«{typed}» no es una casilla inicial. Indica su fila y su columna, como 3,5.',
  'input.square.off-board':
    'El inicio {row},{column} está fuera del tablero: las filas van de 1 a {rows}, y las columnas de 1 a {columns}.',
  'input.square.in-hole': 'El inicio {row},{column} es un hueco del tablero.',
  'input.grid': 'El programa lee una línea por cada fila. Por ejemplo: {example}',
  'input.sized-grid':
    'El programa lee una línea con el tamaño y luego una línea por cada fila. Por ejemplo: {example}',
  'input.grid.malformed':
    '«{typed}» no es una cuadrícula de la forma correcta: tiene {count} {count|casilla|casillas}. Separa las casillas con espacios y las filas con /.',
  'input.integer': 'El programa lee un número entero. Por ejemplo: {example}',
  'input.integer.malformed': '«{typed}» no es un número entero de {minimum} a {maximum}.',
  'input.lines': 'El programa lee líneas como estas: {example}',
  'input.args': 'El programa se inicia con argumentos como estos: {text}',
  'input.file': 'El caso está en el archivo {text}.',
  'input.before': 'Antes del caso, el programa recibe esta entrada: {text}',
  'input.after': 'Después del caso, el programa recibe esta entrada: {text}',
  'input.output-file': 'El programa escribe su respuesta en el archivo {text}.',
};
