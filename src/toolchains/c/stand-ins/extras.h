/* What the lines of missed.h rely on. */
#pragma once
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

static inline char *knightmark_gets(char *line, ...) {
  int key, length = 0;
  while ((key = getchar()) != EOF && key != '\n') line[length++] = (char)key;
  line[length] = 0;
  return key == EOF && length == 0 ? NULL : line;
}

/* As scanf, but a size follows each %c, %s and %[. It reads `text`, or `stream` if there is no text. */
static inline int knightmark_scan(FILE *stream, const char *text, const char *format, ...) {
  void *to[12] = {0};
  int count = 0;
  const char *at = format;
  va_list rest;
  va_start(rest, format);
  while (count < 12 && (at = strchr(at, '%')) != NULL && *++at) {
    if (*at == '%' || *at == '*') {
      at++;
      continue;
    }
    at += strspn(at, "0123456789hlL");
    to[count++] = va_arg(rest, void *);
    if (*at == 'c' || *at == 's' || *at == '[') (void)va_arg(rest, unsigned);
  }
  va_end(rest);
#define knightmark_targets to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
  return text ? sscanf(text, format, knightmark_targets) : fscanf(stream, format, knightmark_targets);
}

static inline char *knightmark_itoa(int value, char *text, int base) {
  sprintf(text, base == 16 ? "%x" : base == 8 ? "%o" : "%d", value);
  return text;
}

/* The size in the middle is optional in C++. */
#define knightmark_last(first, second, third, ...) third
#define knightmark_source(...) knightmark_last(__VA_ARGS__, knightmark_last(0, __VA_ARGS__, 0), 0)
#ifdef __cplusplus
template <class... Values> int knightmark_sprintf(char *text, const char *format, Values... values) {
  return sprintf(text, format, values...);
}
template <class... Values> int knightmark_sprintf(char *text, size_t size, const char *format, Values... values) {
  return snprintf(text, size, format, values...);
}
#else
#define knightmark_sprintf snprintf
#endif
