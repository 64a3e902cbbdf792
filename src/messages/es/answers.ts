export const answers = {
  'nothing-printed': 'No se imprimió nada para este caso.',
  'nothing-printed.title': 'No imprime nada',
  'no-answer-found': 'No se encontró ninguna respuesta en la salida.',
  'no-answer-found.title': 'No imprime la respuesta',
  'rightly-no-answer': 'Este caso no tiene solución, así que terminar sin ella es la respuesta correcta.',
  'no-reference': 'La solución de referencia no encontró respuesta.',
  'two-readings':
    'La salida se puede leer de dos formas, con veredictos distintos: «{verdict@verdict}», que es el que se usó, y «{other@verdict}».',
  'two-readings.title': 'La salida admite dos lecturas',
};
