/*
 * Stands in for conio.h, dos.h, stdafx.h and their kin. These differ from one compiler to the next, and programs
 * define whatever their own lacks, so only the keyboard is here: missed.h supplies the rest, name by name.
 */
#include <stdio.h>
#include <stdlib.h>

#define getch knightmark_key
#define getche knightmark_key
#define _getch knightmark_key
#define _getche knightmark_key
