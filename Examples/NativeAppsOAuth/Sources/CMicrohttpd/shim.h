#include <microhttpd.h>

typedef void *(*RequestBegan)(void *context, const char *target, struct MHD_Connection *connection);

// Swift cannot call a variadic C function.
static inline struct MHD_Daemon *start_daemon(
    int socket, void *context, RequestBegan began, MHD_AccessHandlerCallback advanced,
    MHD_RequestCompletedCallback ended
) {
    return MHD_start_daemon(
        MHD_USE_AUTO_INTERNAL_THREAD, 0, NULL, NULL, advanced, context,
        MHD_OPTION_LISTEN_SOCKET, socket,
        MHD_OPTION_URI_LOG_CALLBACK, began, context,
        MHD_OPTION_NOTIFY_COMPLETED, ended, context,
        MHD_OPTION_CONNECTION_TIMEOUT, 10u,
        MHD_OPTION_END);
}
