#include <cmark.h>

// cmark hands its allocator no context, and Swift has no variable for each thread.
static inline void **muster_cmark_context(void) {
    static _Thread_local void *context;
    return &context;
}
