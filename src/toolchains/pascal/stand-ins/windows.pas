{ Stands in for the little of the Windows unit that a console program calls. }
unit windows;
{$mode objfpc}

interface

const
  CP_UTF8 = 65001;
  STD_OUTPUT_HANDLE = -11;

type
  COORD = record X, Y: SmallInt; end;
  TCoord = COORD;
  HANDLE = THandle;
  HWND = THandle;
  HMENU = THandle;
  TRect = record Left, Top, Right, Bottom: LongInt; end;

procedure Sleep(Milliseconds: Int64);
function GetConsoleWindow: THandle;
function GetStdHandle(Which: Int64): THandle;
function SetConsoleCursorPosition(Console: THandle; Place: COORD): Boolean;
function SetConsoleTextAttribute(Console: THandle; Colours: LongInt): Boolean;
function SetConsoleOutputCP(CodePage: LongInt): Boolean;
function SetConsoleCP(CodePage: LongInt): Boolean;
function SetConsoleTitle(Title: PChar): Boolean;
function Beep(Hertz, Milliseconds: LongInt): Boolean;

implementation

function SetConsoleCursorPosition(Console: THandle; Place: COORD): Boolean;
begin
  Write(#27'[', Place.Y + 1, ';', Place.X + 1, 'H');
  Result := True;
end;

procedure Sleep(Milliseconds: Int64); begin end;
function GetConsoleWindow: THandle; begin Result := 1; end;
function GetStdHandle(Which: Int64): THandle; begin Result := 1; end;
function SetConsoleTextAttribute(Console: THandle; Colours: LongInt): Boolean; begin Result := True; end;
function SetConsoleOutputCP(CodePage: LongInt): Boolean; begin Result := True; end;
function SetConsoleCP(CodePage: LongInt): Boolean; begin Result := True; end;
function SetConsoleTitle(Title: PChar): Boolean; begin Result := True; end;
function Beep(Hertz, Milliseconds: LongInt): Boolean; begin Result := True; end;

end.
