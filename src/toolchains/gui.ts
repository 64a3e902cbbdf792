import { type Finding, fault, forReview } from '../results/finding.js';
import type { Language } from '../results/result.js';
import type { Candidate, Unbuilt } from './toolchain.js';

/** The code of the finding, and the cause of the crash with which a run asks for a window. */
export const NEEDS_WINDOW = 'needs-window';

const C_LIBRARY =
  /\b(graphics|winbgim|SDL\w*|glut|freeglut|glfw3?|glew|allegro\w*|raylib|miniwin|gtk\w*|Xlib|vcl)\.h|\b(SDL\d?|SFML|GL|wx|FL|Qt\w+)[/\\]|\bQ(Application|MainWindow|Widget|Dialog)\b/i;
const C_WINDOW = /\b(w?WinMain|CreateWindow\w*|RegisterClass\w*|DialogBox\w*|GetDC|HDC|initgraph)\b/;

/** The names of the libraries that open windows, as a source or a compiler's message writes them. */
export const GUI_LIBRARIES: Record<Language, RegExp> = {
  c: C_LIBRARY,
  cpp: C_LIBRARY,
  java: /\b(javafx\.(?!util)|processing\.core|org\.lwjgl|org\.netbeans\.lib\.awtextra|acm\.graphics|StdDraw\b)/,
  python:
    /\b(_?[Tt]kinter|customtkinter|ttkbootstrap|turtle|pygame|pyglet|arcade|kivy|wx|easygui|PySimpleGUI|PyQt\d|PySide\d|matplotlib|pylab|seaborn|PIL|cv2)\b/,
  javascript: /\b(electron|p5|react(-dom)?|vue|jquery|phaser)\b/,
  pascal: /\b(graph|wingraph|ptcgraph|forms|interfaces)\b/i,
};

/** How each language opens a window with no library but its system's. */
const OWN_WINDOWS: Partial<Record<Language, RegExp>> = {
  c: C_WINDOW,
  cpp: C_WINDOW,
  java: /\b(new|extends)\s+(javax?\.\w+\.)?(JFrame|JDialog|JWindow|J?Applet)\b/,
  javascript: /\bdocument\s*\.|\bcreateCanvas\s*\(/,
};

const MISSED =
  /No such file|not found|does not exist|Can't find unit|cannot find symbol|declared|unknown type|not name a type|undefined ref/;
const IMPORT_LINE = /^[ \t]*(?:#[ \t]*include|import|from|uses\s[^;]{0,300})\b.*|\brequire\s?\(.*/gim;

export function usesGui({ language, parts }: Pick<Candidate, 'language' | 'parts'>): boolean {
  return parts.some(
    ({ code, text }) =>
      OWN_WINDOWS[language]?.test(code) ||
      [...code.matchAll(IMPORT_LINE)].some(({ 0: line, index }) =>
        GUI_LIBRARIES[language].test(text.slice(index, index + line.length)),
      ),
  );
}

export function needsWindow(): Finding {
  return forReview(fault(NEEDS_WINDOW));
}

/** With no code that can be run here, there is no score. */
export function windowOnly(): Unbuilt {
  return { outcome: 'no-code', findings: [needsWindow()] };
}

/** Whether a build failed for want of a window's library, and not by a slip of the student's. */
export function lacksGuiLibrary({ language, parts }: Candidate, { findings: [reason] }: Unbuilt): boolean {
  const { message = '', excerpt = '', module } = reason?.values ?? {};
  if (module !== undefined) return GUI_LIBRARIES[language].test(String(module));
  if (!MISSED.test(String(message))) return false;
  // javac names the symbol on a line of its own.
  if (GUI_LIBRARIES[language].test(`${message} ${/^ *symbol: .*/m.exec(String(excerpt)) ?? ''}`)) return true;
  return OWN_WINDOWS[language] === C_WINDOW && parts.some(({ code }) => C_WINDOW.test(code));
}
