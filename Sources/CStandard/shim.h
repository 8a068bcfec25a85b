// Only what the C standard promises, which is the same on every platform. The rest is MusterSystem's.
#include <math.h>
#include <stdlib.h>
#include <string.h>
