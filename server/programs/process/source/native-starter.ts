/**
 * A unit that is linked into a C or C++ program, and is valid as either. It makes the program print as it does on a
 * terminal. On Windows and macOS it also gives notice of each read, as `conversation.ts` expects: Linux can be asked.
 */
export const NATIVE_STARTER: string = String.raw`
#include <stdio.h>

#if defined(_WIN32) || defined(__APPLE__)
#include <unistd.h>
static long bytes_read;

static void give_notice(long count) {
  char notice[40];
  fflush(stdout);
  write(1, notice, snprintf(notice, sizeof notice, "\033]reading;%ld\007", count));
}
#endif

#if defined(_WIN32)
#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>
static int reads_come_here;

static BOOL WINAPI read_file(HANDLE file, LPVOID bytes, DWORD most, LPDWORD size, LPOVERLAPPED overlapped) {
  int is_input = file == GetStdHandle(STD_INPUT_HANDLE);
  BOOL worked;
  reads_come_here = 1;
  if (is_input) give_notice(bytes_read);
  worked = ReadFile(file, bytes, most, size, overlapped);
  if (is_input && worked) bytes_read += *size;
  return worked;
}

/* getch() and system("pause") want a key from a console, which there is not. They take a line. */
static int read_key(void) {
  char line[1024] = "";
  DWORD size;
  read_file(GetStdHandle(STD_INPUT_HANDLE), line, sizeof line, &size, NULL);
  return line[0] == '\n' ? '\r' : line[0];
}

static int (*run_command)(const char *);

static int pause_or_run(const char *command) {
  fflush(stdout);
  if (!command || _strnicmp(command, "pause", 5) != 0) return run_command(command);
  printf("Press any key to continue . . . ");
  read_key();
  return 0;
}

/* Points a module's import of one function at another, and gives the one that it had. */
static void *redirect(HMODULE module, const char *name, void *to) {
  char *base = (char *)module;
  IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
  DWORD table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress, access;
  IMAGE_IMPORT_DESCRIPTOR *library = (IMAGE_IMPORT_DESCRIPTOR *)(base + table);
  for (; table && library->Name && library->OriginalFirstThunk; library++) {
    ULONG_PTR *names = (ULONG_PTR *)(base + library->OriginalFirstThunk);
    void **slot = (void **)(base + library->FirstThunk);
    for (; *names; names++, slot++) {
      void *from = *slot;
      if (IMAGE_SNAP_BY_ORDINAL(*names) || strcmp(base + *names + sizeof(WORD), name) != 0) continue;
      if (!VirtualProtect(slot, sizeof *slot, PAGE_EXECUTE_READWRITE, &access)) return NULL;
      *slot = to;
      VirtualProtect(slot, sizeof *slot, access, &access);
      return from;
    }
  }
  return NULL;
}

__attribute__((constructor)) static void start(void) {
  HMODULE self = GetModuleHandleA(NULL), c_library;
  int nothing = open("NUL", O_RDONLY);
  char byte;
  dup2(1, 2);
  if (GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, (LPCSTR)stdin, &c_library))
    redirect(c_library, "ReadFile", (void *)read_file);
  redirect(self, "_getch", (void *)read_key);
  run_command = (int (*)(const char *))redirect(self, "system", (void *)pause_or_run);
  /* A trial read shows whether this C library's reads can be noticed. */
  read(nothing, &byte, 1);
  close(nothing);
  setvbuf(stderr, NULL, _IONBF, 0);
  if (reads_come_here) give_notice(-1);
  else setvbuf(stdout, NULL, _IONBF, 0);
}

#elif defined(__APPLE__)
static int read_input(void *cookie, char *bytes, int most) {
  int size;
  give_notice(bytes_read);
  size = (int)read(0, bytes, most);
  if (size > 0) bytes_read += size;
  return size;
}

__attribute__((constructor)) static void start(void) {
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  stdin->_read = read_input;
}

#else
__attribute__((constructor)) static void start(void) {
#ifdef __GLIBC__
  /* With both buffered by lines, a read first prints an unfinished prompt. */
  setvbuf(stdin, NULL, _IOLBF, BUFSIZ);
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#else
  setvbuf(stdout, NULL, _IONBF, 0);
#endif
}
#endif
`;
