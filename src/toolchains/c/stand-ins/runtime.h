/* What repaired code calls. It includes nothing, so it cannot change how a program compiles. */
#ifdef __cplusplus
extern "C" {
#endif
int knightmark_pause(void);
int knightmark_discard_input(void);
int knightmark_key(void);
int knightmark_needs_window(void);
void knightmark_print(const char *text);
void knightmark_move_cursor(int row, int column);
#ifdef __cplusplus
}
#endif
