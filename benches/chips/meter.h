#include <stdint.h>

/* Does the job of jobs.h, and gives the number of paths. */
uint32_t run_job(void);
