// Preloaded into a server, this shifts the clocks that it reads, as a sleep or a change of the date does.
// The file that CLOCK_SHIFTS names holds two counts of seconds, which a test changes while the server runs.

#define _GNU_SOURCE
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static const volatile struct {
    int64_t monotonic;
    int64_t date;
} *shifts;

__attribute__((constructor)) static void map_shifts(void) {
    shifts = mmap(NULL, sizeof *shifts, PROT_READ, MAP_SHARED, open(getenv("CLOCK_SHIFTS"), O_RDONLY), 0);
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    int result = syscall(SYS_clock_gettime, clock, time);
    if (shifts && clock == CLOCK_MONOTONIC) {
        time->tv_sec += shifts->monotonic;
    }
    if (shifts && clock == CLOCK_REALTIME) {
        time->tv_sec += shifts->date;
    }
    return result;
}
