// Prints the words of the topmost dialog in UTF-8, then presses the button whose id is given, if any.

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static BOOL CALLBACK print(HWND window, LPARAM unused) {
  WCHAR wide[2048] = {0};
  char text[sizeof wide * 2];
  if (!IsWindowVisible(window)) return TRUE;
  SendMessageW(window, WM_GETTEXT, ARRAYSIZE(wide), (LPARAM)wide);
  WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text, NULL, NULL);
  puts(text);
  return TRUE;
}

int main(int count, char **arguments) {
  HWND dialog = NULL;
  do {
    dialog = FindWindowExW(NULL, dialog, L"#32770", NULL);
  } while (dialog && !(IsWindowVisible(dialog) && IsWindowEnabled(dialog)));
  if (!dialog) return 0;
  print(dialog, 0);
  EnumChildWindows(dialog, print, 0);
  if (count > 1) PostMessageW(dialog, WM_COMMAND, atoi(arguments[1]), 0);
  return 0;
}
