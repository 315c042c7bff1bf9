# Builds ladderd, ladderctl and libladder under build/. README.md lists the goals.

VERSION := $(shell sed -n 's/.*LADDERD_VERSION "\(.*\)"/\1/p' include/ladder/base/version.h)

# Each folder can also be set by its GNU name, such as `prefix`.
PREFIX ?= $(or $(prefix),/usr/local)
SYSCONFDIR ?= $(or $(sysconfdir),$(if $(filter /usr /usr/local,$(PREFIX)),/etc,$(PREFIX)/etc))

CFLAGS ?= -O2 -g -flto=auto
PKG_CONFIG ?= pkg-config

# Tests, lint and fuzzers are other builds of the same rules, each in its own folder.
BUILD := build
FLAVOUR_FLAGS := -fstack-protector-strong -fstack-clash-protection
ifeq ($(findstring _FORTIFY_SOURCE,$(CPPFLAGS) $(CFLAGS)),)
FLAVOUR_FLAGS += -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2
endif
# Otherwise a search's time varies by 15% with where the linker puts its inner loop.
FLAVOUR_FLAGS += -falign-loops=32

# These are expanded late, so that `make deps all` can install the libraries first.
CORE_PACKAGES := libutf8proc gmp zlib yaml-0.1
DAEMON_PACKAGES := libevent_core libsystemd
CORE_LIBS = $(shell $(PKG_CONFIG) --libs $(CORE_PACKAGES)) -lcsv -lunistring
DAEMON_LIBS = $(shell $(PKG_CONFIG) --libs $(DAEMON_PACKAGES))
LIBRARY_FLAGS = $(shell $(PKG_CONFIG) --cflags $(CORE_PACKAGES) $(DAEMON_PACKAGES))

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes
LANGUAGE_FLAGS = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Iinclude -Isrc -I$(BUILD) $(LIBRARY_FLAGS)
COMPILE = $(call brief,CC,$<) $(CC) $(LANGUAGE_FLAGS) $(WARNINGS) -pthread $(FLAVOUR_FLAGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(call brief,LD,$@) $(CC) -pthread $(FLAVOUR_FLAGS) $(CFLAGS) -Wl,-z,relro,-z,now,--as-needed $(LDFLAGS)

# Both look in every folder below the ones named.
files = $(sort $(shell find $1 -name '$2'))
objects = $(patsubst %.c,$(BUILD)/%.o,$(call files,$1,*.c))
CORE_OBJECTS := $(call objects,$(addprefix src/,base engine wordlist catalog command))
CLIENT_OBJECTS := $(call objects,src/client)
DAEMON_OBJECTS := $(call objects,src/daemon)
CTL_OBJECTS := $(call objects,src/ctl)

PROGRAMS := $(BUILD)/ladderd $(BUILD)/ladderctl
SONAME := libladder.so.1
LIBRARIES := $(BUILD)/libladder.a $(BUILD)/$(SONAME)

# Whatever needs packages waits for `deps` when that is a goal too.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))
# Runs another build, on every core unless the user chose a number.
SUBMAKE = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))
# Begins a command. It shows a short line in its place, unless V=1 asks for more or -s for less.
brief = $(if $(filter 1,$(V)),,@$(if $(findstring s,$(firstword -$(MAKEFLAGS))),,echo '  $1 $2';))

.PHONY: all products all-objects demo clean FORCE
.DELETE_ON_ERROR:

all: | $(AFTER_DEPS)
	+@$(SUBMAKE) products

products: $(PROGRAMS) $(LIBRARIES)
	@:

$(BUILD)/ladderd: $(DAEMON_OBJECTS) $(CLIENT_OBJECTS) $(CORE_OBJECTS)
	$(LINK) -o $@ $^ $(DAEMON_LIBS) $(CORE_LIBS) $(LDLIBS)

$(BUILD)/ladderctl: $(CTL_OBJECTS) $(CLIENT_OBJECTS) $(CORE_OBJECTS)
	$(LINK) -o $@ $^ $(CORE_LIBS) -ledit $(LDLIBS)

$(BUILD)/libladder.a: $(CLIENT_OBJECTS)
	@rm -f $@
	$(call brief,AR,$@) $(AR) rcs $@ $^

$(BUILD)/$(SONAME): $(CLIENT_OBJECTS)
	$(LINK) -shared -Wl,-soname,$(SONAME) -o $@ $^

$(BUILD)/src/client/%.o: OBJECT_FLAGS := -fPIC -fno-lto
GENERATED := $(BUILD)/paths.h $(BUILD)/shipped.h
$(DAEMON_OBJECTS) $(CORE_OBJECTS): | $(GENERATED)

$(BUILD)/%.o: %.c $(BUILD)/flags Makefile | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) $(OBJECT_FLAGS) -MMD -MP -c -o $@ $<

# These two are rewritten only when they change, and then what depends on them is rebuilt.
$(BUILD)/flags: export LINE = $(CC) $(FLAVOUR_FLAGS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(LDLIBS)
$(BUILD)/paths.h: export LINE = \#define SYSCONFDIR "$(SYSCONFDIR)"
$(BUILD)/flags $(BUILD)/paths.h: FORCE
	@mkdir -p $(@D)
	@printf '%s\n' "$$LINE" | cmp -s - $@ || printf '%s\n' "$$LINE" >$@

# Each file becomes its path and its text, in C.
$(BUILD)/shipped.h: etc/ladderd.yaml $(wildcard etc/*.txt)
	@mkdir -p $(@D)
	@for file in $^; do \
		echo "{BUILT_IN \"$${file#etc/}\","; sed 's/["\\?]/\\&/g; s/.*/"&\\n"/' $$file; echo '},'; \
	done >$@

# Prints the config, with the English list that the daemon would choose here if it had none.
ENGLISH ?= $(firstword $(shell ls -d /usr/share/dict/american-english /usr/share/dict/words 2>/dev/null))
PRINT_CONFIG = sed '$(if $(ENGLISH),s|/usr/share/dict/american-english|$(ENGLISH)|)' etc/ladderd.yaml

WORDS ?= cold warm
demo: all
	@$(PRINT_CONFIG) | etc/make/demo $(BUILD) $(WORDS)

# For editors. bear sees only what is compiled, so this is a fresh build of its own.
compile_commands.json: FORCE | $(AFTER_DEPS)
	rm -rf build/editor
	+bear --output $@ -- $(SUBMAKE) -s BUILD=build/editor CFLAGS=-O1 all-objects

all-objects: $(call objects,src tests)

clean:
	rm -rf build compile_commands.json

include etc/make/deps.mk etc/make/install.mk tests/tests.mk
-include $(wildcard $(patsubst %.o,%.d,$(call objects,src tests)))
