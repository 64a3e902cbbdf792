{ Stands in for the part of the Windows unit that must do something. Other calls become KnightmarkDone. }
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
function KnightmarkDone: Boolean;

implementation

function SetConsoleCursorPosition(Console: THandle; Place: COORD): Boolean;
begin
  Write(#27'[', Place.Y + 1, ';', Place.X + 1, 'H');
  Result := True;
end;

procedure Sleep(Milliseconds: Int64); begin end;
function GetConsoleWindow: THandle; begin Result := 1; end;
function GetStdHandle(Which: Int64): THandle; begin Result := 1; end;
function KnightmarkDone: Boolean; begin Result := True; end;

end.
