/* Small programs that stand in for parts of Windows, for the script `windows`. Each name builds one. */

#include <stdio.h>
#include <windows.h>

#ifdef RANDOM
/* Debian 12's Wine lacks the library from which Rust takes random numbers. */
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return SystemFunction036(bytes, count); }
#endif

#ifdef VIEWER
/* It holds a PDF as a viewer does, for as long as the file `viewing` is there. */
int main(void) {
  CreateFileA("class.pdf", GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
  fclose(fopen("viewing", "w"));
  while (GetFileAttributesA("viewing") != INVALID_FILE_ATTRIBUTES) Sleep(100);
  return 0;
}
#endif

#ifdef EXPLORER
/* It starts the program with no arguments, as a double click does. */
int main(void) {
  STARTUPINFOA start = {sizeof start};
  PROCESS_INFORMATION process;
  if (!CreateProcessA("mazepress.exe", NULL, NULL, NULL, TRUE, 0, NULL, NULL, &start, &process)) return 1;
  return WaitForSingleObject(process.hProcess, INFINITE);
}
#endif

#ifdef BROWSER
/* It notes the address that it was asked to open. */
int main(int count, char **arguments) {
  FILE *note = fopen("opened", "w");
  fputs(arguments[count - 1], note);
  return fclose(note);
}
#endif
