// Glibc's Swift module leaves this header out.
#include <malloc.h>
