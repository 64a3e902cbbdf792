/* Stands in for the part of windows.h that must do something. windows-api.ts adds what may do nothing. */
#pragma once
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

typedef void *HANDLE, *HWND, *LPVOID;
typedef int BOOL, INT;
typedef char CHAR, *LPSTR;
typedef wchar_t WCHAR;
typedef unsigned char BYTE, UCHAR, boolean;
typedef short SHORT;
typedef unsigned short WORD, USHORT;
typedef unsigned int UINT;
typedef long LONG, LONG_PTR;
typedef unsigned long DWORD, *LPDWORD, ULONG, COLORREF;
typedef long long LONGLONG;
typedef const char *LPCSTR, *LPCTSTR;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct tagPOINT { LONG x, y; } POINT;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO, *PCONSOLE_CURSOR_INFO;
typedef union _LARGE_INTEGER { LONGLONG QuadPart; } LARGE_INTEGER;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
  COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO, *PCONSOLE_SCREEN_BUFFER_INFO;

#ifndef TRUE
#define TRUE 1
#endif
#ifndef FALSE
#define FALSE 0
#endif
#define WINAPI
#define VOID void
#define TEXT(text) text
#define MAX_PATH 260
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define VK_BACK 8
#define VK_RETURN 13
#define VK_ESCAPE 27
#define VK_SPACE 32
#define RGB(red, green, blue) 0
#ifndef __cplusplus
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#endif

static inline BOOL knightmark_done(void) { return 1; }
static inline HANDLE knightmark_handle(void) { return (HANDLE)1; }
static inline void Sleep(DWORD milliseconds) {}
static inline DWORD GetTickCount(void) { return (DWORD)(clock() * 1000.0 / CLOCKS_PER_SEC); }
static inline BOOL QueryPerformanceCounter(LARGE_INTEGER *count) { count->QuadPart = clock(); return 1; }
static inline BOOL QueryPerformanceFrequency(LARGE_INTEGER *rate) { rate->QuadPart = CLOCKS_PER_SEC; return 1; }
static inline COORD GetLargestConsoleWindowSize(HANDLE console) { COORD size = {120, 30}; return size; }

static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) {
  knightmark_move_cursor(place.Y + 1, place.X + 1);
  return 1;
}

static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
  const CONSOLE_SCREEN_BUFFER_INFO usual = {{120, 30}, {0, 0}, 7, {0, 0, 119, 29}, {120, 30}};
  *info = usual;
  return 1;
}

/* Programs fill the console only to clear it. */
static inline BOOL FillConsoleOutputCharacter(HANDLE console, int fill, DWORD length, COORD from, DWORD *written) {
  knightmark_print("\033[2J");
  return 1;
}

static inline BOOL WriteConsole(HANDLE console, const void *text, DWORD length, DWORD *written, void *unused) {
  return fwrite(text, 1, length, stdout) == length;
}

#define WriteConsoleA WriteConsole
#define FillConsoleOutputCharacterA FillConsoleOutputCharacter
#define GetTickCount64 GetTickCount
#define ZeroMemory(start, length) memset(start, 0, length)
#define GetAsyncKeyState(...) 0
#define GetKeyState(...) 0
