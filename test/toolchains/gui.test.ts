import { describe, expect, test } from 'vitest';
import { needs } from '../support/needs.js';
import { testHabits, useBuilder } from './harness.js';

const build = useBuilder({ many: true });
const WINDOW = { kind: 'crash', cause: 'needs-window' };
const java = (body, head = '') => ({
  'A.java': `${head}\npublic class A { public static void main(String[] args) { System.out.print(1); ${body} } }`,
});

describe('a window that is known when building', () => {
  test.for([
    [
      'python3',
      { 'a.py': 'import tkinter\ntkinter.Tk().mainloop()', 'hello.c': 'int main() { puts("Hi"); }' },
    ],
    ['gcc', { 'a.c': '#include <SDL2/SDL_absent.h>\nint main() { SDL_Window *w = SDL_Open(); puts("a"); }' }],
    ['gcc', { 'a.c': '#include <windows.h>\nint WINAPI WinMain(HINSTANCE a, HINSTANCE b) { return 0; }' }],
    ['gcc', { 'a.c': '#include <windows.h>\nLRESULT f();\nint main() { CreateWindow(0); puts("a"); }' }],
    ['javac', java('new Stage();', 'import javafx.stage.Stage;')],
    ['javac', java('StdDraw.line(0, 0, 1, 1);')],
    ['javac', { 'A.java': 'public class A extends java.applet.Applet { }' }],
    ['fpc', { 'a.pas': 'uses wingraph; begin writeln(1) end.' }],
    ['node', { 'a.js': 'function draw() { document.body.append(1); }' }],
    ['node', { 'index.html': '<script>tour()</script>' }],
  ])('%s %j', async ([tool, files], context) => {
    if (tool !== 'node') needs(context, tool);
    expect(await build(files)).toMatchObject({
      outcome: 'no-code',
      findings: [{ code: 'needs-window', review: true }],
    });
  });
});

describe('a window that is known when running', () => {
  const python = (text, prints, ending = WINDOW) => ({
    files: { 'a.py': text },
    prints,
    ending,
    repairs: ['drawing'],
  });
  testHabits(build, ['python3'], {
    'only imported': python('import pygame\nprint(1)', '1\n', { kind: 'exited', code: 0 }),
    'opened before the answer': python(
      'import tkinter as tk\nclass App(tk.Tk):\n    pass\napp = App()\napp.title("a")\nprint(1)\nexit(app.mainloop())',
      '1\n',
    ),
    'an event loop': python(
      'import pygame\nprint(1)\nwhile True:\n    for event in pygame.event.get():\n        if event.type == pygame.QUIT: exit()',
      '1\n',
    ),
    'a value asked of it': python(
      'from tkinter import simpledialog\nprint(int(simpledialog.askstring("a", "b")))',
      '',
    ),
    'every name imported': python('from turtle import *\nprint(1)\nforward(9)', '1\n'),
    'a crash of its own': python('import turtle\nprint([][0])', '', {
      kind: 'crash',
      cause: 'IndexError',
      file: 'a.py',
      line: 2,
    }),
    'a plot after each answer': {
      ...python(
        'import matplotlib.pyplot as plt\nwhile input() != "0":\n    print(1)\n    figure, axes = plt.subplots()\n    axes.plot([1])\n    plt.show()',
        '1\n1\n',
        { kind: 'exited', code: 0 },
      ),
      type: ['1', '1', '0'],
    },
  });
  testHabits(build, ['javac'], {
    'a frame': { files: java('new javax.swing.JFrame();'), prints: '1', ending: WINDOW },
    'a frame on the event thread': {
      files: java('javax.swing.SwingUtilities.invokeLater(() -> new javax.swing.JFrame());'),
      prints: '1',
      ending: WINDOW,
    },
    'JavaFX’s pairs need none': {
      files: java('System.out.print(new Pair<>(1, 2));', 'import javafx.util.Pair;'),
      prints: '11=2',
      repairs: ['stand-in'],
    },
    'a slip beside a frame': { files: java('new javax.swing.JFrame(); int n = m;'), fails: { line: 2 } },
  });
  testHabits(build, ['gcc'], {
    'graphics.h after the answer': {
      files: {
        'a.c':
          '#include <graphics.h>\nint main() { int d = DETECT; puts("1"); initgraph(&d, 0, ""); line(0, 0, 1, 1); }',
      },
      prints: '1\n',
      ending: WINDOW,
      repairs: ['drawing', 'not-needed'],
    },
    'a slip beside an unused graphics.h': {
      files: { 'a.c': '#include <graphics.h>\nint main() { puts("1") }' },
      fails: { line: 2 },
    },
  });
  testHabits(build, [], {
    'a page': { files: { 'a.js': 'console.log(1);\ndocument.write(2);' }, prints: '1\n', ending: WINDOW },
  });
});

describe('the console’s window', () => {
  const program = (body, head = '') =>
    `#include <windows.h>\n#include <stdio.h>\n${head}\nint main() {\n${body}\nprintf("ok"); }`;
  const SET_UP = `HWND window = GetConsoleWindow(); HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE); RECT frame; DWORD mode;
    HMENU menu = GetSystemMenu(window, FALSE); DeleteMenu(menu, SC_CLOSE, MF_BYCOMMAND); DrawMenuBar(window);
    SetWindowLong(window, GWL_STYLE, GetWindowLong(window, GWL_STYLE) & ~WS_SIZEBOX); GetClientRect(window, &frame);
    SetWindowPos(window, HWND_TOP, 0, 0, 9, 9, SWP_NOSIZE); ShowScrollBar(window, SB_BOTH, 0); SetConsoleTitleA("a");
    int width = 900 / GetSystemMetrics(SM_CXSCREEN), colour = FOREGROUND_RED | BACKGROUND_BLUE;
    CONSOLE_FONT_INFOEX font = {sizeof font}; font.dwFontSize.Y = 20; font.FontWeight = FW_BOLD; wcscpy(font.FaceName, L"Consolas");
    SetCurrentConsoleFontEx(out, FALSE, &font); GetConsoleMode(out, &mode); mode |= ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    if (!SetConsoleMode(out, mode)) return 1; keybd_event(VK_MENU, 0, 0, 0); SetConsoleOutputCP(CP_UTF8);`;
  const fails = (call, head) => ({
    files: { 'a.c': program(call, head) },
    fails: { message: expect.stringContaining(/\w+/.exec(call)[0]) },
  });
  testHabits(build, ['gcc', 'g++'], {
    'does nothing in C': { files: { 'a.c': program(SET_UP) }, prints: 'ok', repairs: ['stand-in'] },
    'does nothing in C++': { files: { 'a.cpp': program(SET_UP) }, prints: 'ok', repairs: ['stand-in'] },
    'also through pointers and the global scope': {
      files: {
        'a.cpp':
          program(`auto out = ::GetStdHandle(STD_OUTPUT_HANDLE); ::ShowWindow(::GetConsoleWindow(), 3); WCHAR title[9];
          PCONSOLE_FONT_INFOEX font = new CONSOLE_FONT_INFOEX(); font->dwFontSize.X = 8; wcscpy_s(font->FaceName, L"a");
          SetCurrentConsoleFontEx(out, 0, font); GetConsoleTitleW(title, 9);`),
      },
      prints: 'ok',
      repairs: ['stand-in'],
    },
    'leaves a student’s function of the same name': {
      files: { 'a.c': program('ShowCursor(1);', 'void ShowCursor(int on) { printf("own "); }') },
      prints: 'own ok',
      repairs: ['stand-in'],
    },
    'hides no missing function': fails('ShowMenu();'),
    'nor one that is named like Windows’s': fails('SetConsoleColor(FOREGROUND_RED);'),
    'nor one that takes a handle': fails('DrawBoard(GetStdHandle(STD_OUTPUT_HANDLE));'),
    'nor a misspelt one': fails('ShowWindows(GetConsoleWindow());', 'void ShowWindos(HWND w) {}'),
    'nor a missing constant': fails('BOARD_SIZE;'),
  });
  testHabits(build, ['fpc'], {
    'does nothing in Pascal': {
      files: {
        'a.pas':
          'uses windows; var w: HWND; begin w := GetConsoleWindow; ShowWindow(w, SW_MAXIMIZE); if setconsoleoutputcp(CP_UTF8) then write(1) end.',
      },
      prints: '1',
      repairs: ['stand-in'],
    },
  });
});
