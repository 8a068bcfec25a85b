// Stands in for libxml2 in the executable, and loads it at the first call. libxml2 brings ICU and the C++ library with it,
// and loading the three takes a seventh of a run on Markdown or text, which needs none of them.
//
// A function that is missing here still works: the linker then has libxml2 loaded at the start. `.ci/install` tells.
#include <dlfcn.h>
#include <libxml/xmlversion.h>
#include <stdio.h>
#include <unistd.h>

static const char *const libraryName = LIBXML_VERSION >= 21400 ? "libxml2.so.16" : "libxml2.so.2";

static void *find(const char *function) {
    void *library = dlopen(libraryName, RTLD_LAZY);
    void *address = library ? dlsym(library, function) : NULL;
    if (address) return address;
    fprintf(stderr, "muster: error: reading XML or HTML needs libxml2: %s\n", dlerror());
    _exit(2);
}

// Hidden, so that libxml2's calls to itself do not come through here.
#define FORWARD(Result, function, parameters, arguments)                 \
    __attribute__((visibility("hidden"))) Result function parameters {   \
        static void *_Atomic address;                                    \
        if (!address) address = find(#function);                         \
        return ((__typeof__(function) *)address)arguments;               \
    }

// Pointers have no type here, since libxml2's versions differ in which of them are `const`.
FORWARD(void, xmlInitParser, (void), ())
FORWARD(void, xmlSetStructuredErrorFunc, (void *context, void *handler), (context, handler))
FORWARD(int, xmlStrEqual, (void *one, void *other), (one, other))
FORWARD(void, xmlFreeDoc, (void *document), (document))

FORWARD(void *, xmlNewParserCtxt, (void), ())
FORWARD(void *, xmlCtxtReadMemory, (void *parser, void *bytes, int count, void *url, void *encoding, int options),
        (parser, bytes, count, url, encoding, options))
FORWARD(int, xmlSAX2GetLineNumber, (void *parser), (parser))
FORWARD(void, xmlStopParser, (void *parser), (parser))
FORWARD(void, xmlFreeParserCtxt, (void *parser), (parser))

FORWARD(void *, xmlCreateIntSubset, (void *document, void *name, void *publicID, void *systemID),
        (document, name, publicID, systemID))
FORWARD(void *, xmlAddDocEntity, (void *document, void *name, int kind, void *publicID, void *systemID, void *content),
        (document, name, kind, publicID, systemID, content))
FORWARD(void *, xmlGetDocEntity, (void *document, void *name), (document, name))
FORWARD(void *, xmlGetPredefinedEntity, (void *name), (name))
FORWARD(void *, xmlSAX2GetParameterEntity, (void *parser, void *name), (parser, name))

FORWARD(void *, htmlNewParserCtxt, (void), ())
FORWARD(void *, htmlCtxtReadMemory, (void *parser, void *bytes, int count, void *url, void *encoding, int options),
        (parser, bytes, count, url, encoding, options))
FORWARD(void, htmlFreeParserCtxt, (void *parser), (parser))
