# For GNU Make 3.81 and BSD's tools too, which is what macOS has.
PREFIX ?= /usr/local
# For the debug builds. They all take the same flags, since a change of flags builds everything again.
SWIFT_FLAGS ?=
DEBUG := .build/debug/muster
RELEASE := .build/release/muster
EMBEDDED := Sources/MusterTemplates/BuiltInTemplates.swift

# Each is the specification, then the folder and the module that are generated from it.
GENERATE_NATIVE_APPS := generate Specs/native-apps-02.md --out Generated/NativeApps --name NativeApps
GENERATE_NATIVE_SSO := generate Specs/native-sso.md --out Generated/NativeSSO --name NativeSSO

.PHONY: run test build release setup install uninstall generated check-generated templates lint bench bench-projects

run: build
	@Scripts/tour $(DEBUG) .build/tour

test: setup
	swift test $(SWIFT_FLAGS)

build: setup
	swift build --product muster $(SWIFT_FLAGS)

release: setup
	swift build -c release --product muster

# Installs the headers of libxml2, cmark and zlib where they are missing. macOS has all but cmark's.
setup:
	@pkg-config --exists libxml-2.0 libcmark zlib 2>/dev/null || { \
	  if [ "$$(uname)" = Darwin ] && command -v brew >/dev/null; then exec brew install pkgconf cmark; fi; \
	  command -v apt-get >/dev/null || { \
	    echo "install pkg-config and the development files of libxml2, cmark and zlib, then run make again" >&2; exit 1; }; \
	  as_root=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	  $$as_root apt-get update -qq && \
	  $$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq pkg-config libxml2-dev libcmark-dev zlib1g-dev; }

install: release
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/bash-completion/completions" \
	  "$(DESTDIR)$(PREFIX)/share/zsh/site-functions"
	install -m 755 $(RELEASE) "$(DESTDIR)$(PREFIX)/bin/muster"
	$(RELEASE) completions bash -o "$(DESTDIR)$(PREFIX)/share/bash-completion/completions/muster"
	$(RELEASE) completions zsh -o "$(DESTDIR)$(PREFIX)/share/zsh/site-functions/_muster"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/muster" "$(DESTDIR)$(PREFIX)/share/bash-completion/completions/muster" \
	  "$(DESTDIR)$(PREFIX)/share/zsh/site-functions/_muster"

# From nothing, since muster itself never rewrites a manifest.
generated: build
	rm -rf Generated/NativeApps Generated/NativeSSO
	$(DEBUG) $(GENERATE_NATIVE_APPS)
	$(DEBUG) $(GENERATE_NATIVE_SSO)

check-generated: build
	$(DEBUG) $(GENERATE_NATIVE_APPS) --check
	$(DEBUG) $(GENERATE_NATIVE_SSO) --check

# Builds Templates/ into the binary, as raw string literals: SwiftPM's own embedding compiles far more slowly.
templates:
	@{ printf '%s\n' '// swift-format-ignore-file' '// Made from Templates/ by `make templates`. Do not edit.' '' \
	    'enum BuiltInTemplates {' '    static let all: [(name: String, source: String)] = ['; \
	  for file in $(sort $(wildcard Templates/Reports/*.mustache Templates/Packs/*/*)); do \
	    printf '        ("%s", ###"""\n' "$$(basename "$$file" .mustache)"; cat "$$file"; printf '\n"""###),\n'; \
	  done; \
	  printf '%s\n' '    ]' '}'; } > $(EMBEDDED)

lint:
	swift format lint --strict --parallel $$(git ls-files --cached --others --exclude-standard '*.swift')
	.ci/lint-scripts

# make bench DOCUMENTS=FOLDER [SERIES=FOLDER] [CODE=FOLDER]; docs/performance.md says what the folders hold.
bench: release
	@test -n "$(DOCUMENTS)" || { echo "usage: make bench DOCUMENTS=FOLDER [SERIES=FOLDER] [CODE=FOLDER]" >&2; exit 2; }
	@for tool in hyperfine cmark xmllint pdftotext git /usr/bin/time; do command -v $$tool >/dev/null || { \
	  echo "install the Debian packages hyperfine, cmark, libxml2-utils, poppler-utils, git and time" >&2; exit 2; }; done
	@Benchmarks/bench.py $(RELEASE) "$(DOCUMENTS)" $(if $(SERIES),"$(SERIES)") $(if $(CODE),--code "$(CODE)"); \
	  status=$$?; echo; Benchmarks/projects.py $(RELEASE) && exit $$status

# The project commands alone, which need no documents.
bench-projects: release
	@Benchmarks/projects.py $(RELEASE)
