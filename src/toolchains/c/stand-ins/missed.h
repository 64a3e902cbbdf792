/*
 * What Borland's and Microsoft's libraries have and ours lacks, a line for each. A line is used only after the
 * compiler has missed its name, so it never collides with a student's own function or variable.
 */

/* The screen */
#define clrscr() knightmark_print("\033[2J\033[H")
#define clreol() knightmark_print("\033[K")
#define gotoxy(x, y) knightmark_move_cursor(y, x)
#define cprintf printf
#define cputs knightmark_print
#define putch putchar
enum { BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY, DARKGRAY, BLINK = 128 };
enum { LIGHTBLUE = 9, LIGHTGREEN, LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE };
enum { _O_U8TEXT, _O_U16TEXT, _NOCURSOR, _NORMALCURSOR };

/* The keyboard */
#define getch knightmark_key
#define getche knightmark_key
#define kbhit() 0
#define cscanf scanf
#define flushall knightmark_discard_input
#define gets knightmark_gets

/* Time, chance and text */
#define CLK_TCK CLOCKS_PER_SEC
#define randomize() srand((unsigned)time(NULL))
#define random(limit) (rand() % (limit))
#define itoa knightmark_itoa
#define stricmp strcasecmp
#define strcmpi strcasecmp

/* Visual C's own */
#define printf_s printf
#define fprintf_s fprintf
#define sprintf_s knightmark_sprintf
#define gets_s knightmark_gets
#define scanf_s(...) knightmark_scan(stdin, NULL, __VA_ARGS__)
#define fscanf_s(stream, ...) knightmark_scan(stream, NULL, __VA_ARGS__)
#define sscanf_s(text, ...) knightmark_scan(NULL, text, __VA_ARGS__)
#define strcpy_s(to, ...) strcpy(to, knightmark_source(to, __VA_ARGS__))
#define strcat_s(to, ...) strcat(to, knightmark_source(to, __VA_ARGS__))
#define strtok_s strtok_r
#define fopen_s(file, name, mode) ((*(file) = fopen(name, mode)) == NULL)
#define errno_t int
#define __int64 long long
#define _countof(array) (sizeof(array) / sizeof *(array))
#define TCHAR char
#define _T(text) text
#define _tprintf printf
#define _tscanf scanf
