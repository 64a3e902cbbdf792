import { distance } from 'fastest-levenshtein';
import { captures, endOfBrackets } from '../code.js';

/*
 * What `stand-ins/windows.h` lacks of the Windows API is derived from the program, and does nothing.
 * A name's look is not enough, since students write `ShowMenu` and `SetColor` too: the call must also be
 * handed something that only Windows gives out, such as a handle. A student's missing function stays an error.
 */

/** Reading, writing and creating are left out: a program would not work without them. */
const VERB =
  'Get|Set|Show|Move|Enable|Delete|Remove|Draw|Fill|Flush|Scroll|Find|Flash|Update|Redraw|Adjust|Bring|Close|Monitor|Is|Animate|Invalidate|Send|Post';
const SUBJECT =
  '(Current|Largest|NumberOf)?Console(Screen|Window|Cursor|Text|Font|Mode|Display|Output|Input|History|Active)|(Layered|Foreground|Active)?Window(?!Size)|FromWindow|ClientRect|System(Menu|Metrics)|Menu(Bar|Item)|(?<=Delete|Remove)Menu|ScrollBar|MonitorInfo|Handle|Focus|(?<=Send|Post)Message|(?<=Invalidate)Rect|CursorPos\\b';
const ON_A_WINDOW = new RegExp(`^(${VERB})(${SUBJECT})`);
/** The calls that take no handle. */
const ON_THE_CONSOLE =
  /^([GS]etConsole(Title|CP|OutputCP|CtrlHandler)|(Alloc|Free|Attach)Console|Get(Console|Desktop|Foreground|Active)Window|FindWindow|GetStdHandle|GetLastError|SetCursorPos|ShowCursor|(Message)?Beep|MessageBox|(snd)?PlaySound|mciSendString|(keybd|mouse)_event|SystemParametersInfo)[AW]?$/;
export const GIVES_HANDLE = /^(Get|Find|Monitor)\w*(Window|Menu|Handle)[AW]?$/i;
const CONSTANT =
  /^((FORE|BACK)GROUND|COMMON_LVB|(EN|DIS)ABLE(?=_\w*(INPUT|OUTPUT|MODE|PROCESSING|FLAGS|RETURN))|CONSOLE(?=_\w+_MODE)|CP|VK|SWP?|SM|SPI|WS|WM|AW|GWL|HWND|FF|FW|MB|MF|SC|SB|SND|TMPF|LWA)_[A-Z\d_]+$/;
const HANDLE_TYPE = /^H(ANDLE|WND|MENU|MONITOR|INSTANCE|ICON)$/;
const RECORD_TYPE = /^(?:L?P)?(CONSOLE_\w+|WINDOW(PLACEMENT|INFO)|MONITORINFO|FLASHWINFO)$/;

/** The ways in which C and Pascal show that a variable holds a handle. */
const HANDLE_VARIABLES = [
  /\b(?:HANDLE|HWND|HMENU|HMONITOR|POINT)[\s&*]+(\w+(?:\s*,\s*\w+(?=\s*[,;=]))*)/g,
  /\b(\w+)\s*:\s*(?:T?Handle|HWND|HMENU)\b/gi,
  /\b(\w+)[\s:=({]+(?:\(\w+\)\s*)?Get(?:StdHandle|ConsoleWindow)\b/gi,
];
const MAX_SLIP_LETTERS = 2;
/** Past every key code, so that a derived constant equals nothing that a program reads. */
const FIRST_CONSTANT = 0x1000;

/** The functions that the code calls, does not declare, and means for Windows. */
export function windowsCalls(code: string, flags: 'i' | '' = ''): string[] {
  const [onConsole, onWindow] = [new RegExp(ON_THE_CONSOLE, flags), new RegExp(ON_A_WINDOW, flags)];
  const handles = HANDLE_VARIABLES.flatMap((pattern) => captures(code, pattern).join().split(/\W+/));
  const isOfWindows = (word: string): boolean =>
    handles.includes(word) || CONSTANT.test(word) || onConsole.test(word);
  const calls = [...code.matchAll(/\b(\w+)\s*\(/g)].filter(({ 0: head, 1: name = '', index }) => {
    if (onConsole.test(name)) return true;
    if (!onWindow.test(name)) return false;
    const open = index + head.length - 1;
    return captures(code.slice(open, endOfBrackets(code, open) ?? open), /(\w+)/g).some(isOfWindows);
  });
  return [...new Set(calls.map(([, name = '']) => name))].filter((name) => !isOwn(name, code, flags));
}

/** Whether a name that the compiler missed is a type or a constant of Windows. */
export function isWindowsName(name: string): boolean {
  return [CONSTANT, HANDLE_TYPE, RECORD_TYPE].some((pattern) => pattern.test(name));
}

/** The header, with the calls that it lacks and the `names` that the compiler missed. */
export function completeHeader(header: string, names: readonly string[], code: string): string {
  const calls = windowsCalls(code)
    .filter((name) => !isDeclared(name, header))
    .map(
      (name) =>
        `#define ${name}(...) ${GIVES_HANDLE.test(name) ? 'knightmark_handle()' : 'knightmark_done()'}`,
    );
  const declared = new Set(names.map((name) => RECORD_TYPE.exec(name)?.[1] ?? name));
  const declarations = [...declared].map((name, index) => {
    if (HANDLE_TYPE.test(name)) return `typedef void *${name};`;
    if (CONSTANT.test(name)) return `#define ${name} ${FIRST_CONSTANT + index}`;
    return `typedef struct { ${membersOf(name, code).join(' ')} } ${name}, *P${name}, *LP${name};`;
  });
  return [header, ...calls, ...declarations, ''].join('\n');
}

/** The student declares it, or a function whose name is the same but for a slip. */
function isOwn(name: string, code: string, flags: string): boolean {
  if (ON_THE_CONSOLE.test(name)) return isDeclared(name, code, flags);
  const isAlike = (other: string): boolean =>
    distance(name.toLowerCase(), other.toLowerCase()) <= MAX_SLIP_LETTERS;
  const called = new Set(captures(code, new RegExp(String.raw`\b(${name.slice(0, 3)}\w*)\s*\(`, 'gi')));
  return [...called].some((other) => isAlike(other) && isDeclared(other, code, flags));
}

function isDeclared(name: string, code: string, flags = ''): boolean {
  const type = String.raw`\b(?!(?:return|else|do|begin|if|then|not|while|repeat|until)\b)\w+[ \t*&]+(?<!&&[ \t]*)(?:\w+::)?`;
  return new RegExp(
    String.raw`(?:^|[;{}])[\w \t]{0,40}?${type}${name}\s*\(|#\s*define\s+${name}\b`,
    `m${flags}`,
  ).test(code);
}

/** A record has the members that the program uses, each of the type that its use shows. */
function membersOf(type: string, code: string): string[] {
  const variables = captures(code, new RegExp(String.raw`\b(?:L?P)?${type}[\s&*]+(\w+)`, 'g')).join('|');
  const uses = code.matchAll(new RegExp(String.raw`\b(?:${variables})(?:\.|->)(\w+)(\.\w|\[)?`, 'g'));
  const members = new Map([['cbSize', 'DWORD cbSize;']]);
  for (const [, name = '', part] of uses) members.set(name, memberOf(name, part));
  return [...members.values(), 'DWORD knightmark_rest[16];'];
}

/** Windows begins a member's name with its type: `rc` for a rectangle, `sr` for a small one. */
function memberOf(name: string, part: string | undefined): string {
  if (name.endsWith('Name')) return `wchar_t ${name}[32];`;
  if (part === '[') return `DWORD ${name}[32];`;
  if (name.startsWith('rc')) return `RECT ${name};`;
  if (name.startsWith('sr')) return `SMALL_RECT ${name};`;
  if (name.startsWith('pt')) return `POINT ${name};`;
  return part || /^dw\w*(Size|Position)$/.test(name) ? `COORD ${name};` : `DWORD ${name};`;
}
