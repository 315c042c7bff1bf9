# check, test, lint, fuzz and bench. Tests, lint and fuzzers run the same rules in other build folders.

.PHONY: test check lint fuzz bench test-programs run-check run-tests run-lint run-fuzzers

SUPPORT_OBJECTS := $(call objects,tests/support)
# The daemon without its main, for the parts that are tested alone.
DAEMON_PARTS := $(filter-out %/main.o,$(DAEMON_OBJECTS)) $(CLIENT_OBJECTS)
$(call objects,tests): | $(GENERATED)
$(BUILD)/tests/%.o: WARNINGS := -Wall -Wextra
$(call objects,tests/unit tests/e2e tests/harness tests/support): OBJECT_FLAGS := -fno-lto

KNUTH_WORDS := build/words_dat.txt.gz
$(KNUTH_WORDS): | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@tests/find-knuth-words $@

# Tests

TESTS := $(basename $(wildcard tests/e2e/test_*.c tests/unit/test_*.c))
# ONLY=NAME picks the test programs whose names contain NAME.
CHOSEN := $(strip $(foreach test,$(TESTS),$(if $(findstring $(or $(ONLY),/),$(test)),$(test))))
chosen_among = $(filter $(addprefix %/test_,$1),$(CHOSEN))
RACE_TESTS := $(call chosen_among,daemon_reload daemon_workers daemon_soak catalog_fingerprint \
	engine_puzzles)
PACKAGE_TESTS := $(call chosen_among,install manual systemd)
# These measure the optimised build, and not the sanitized one.
OPTIMISED_TESTS := $(shell grep -lE 'RELEASE_BUILD|start_optimised|build/ladder' /dev/null $(CHOSEN:=.c))
UNIT_HELPERS := $(filter-out $(BUILD)/tests/unit/test_%,$(call objects,tests/unit))
HARNESS := $(BUILD)/tests/harness/harness.o $(SUPPORT_OBJECTS)

# With a config folder that does not exist, no test can read this machine's own config.
sanitized = BUILD=build/$1 SYSCONFDIR=/nonexistent CFLAGS='-O1 -g' \
	FLAVOUR_FLAGS='-fsanitize=$2 -fno-sanitize-recover=all -fno-omit-frame-pointer'
comma := ,

# All that tests call, as one object, or gcc's -flto would compile it again for each test program.
WITHOUT_LTO = $(shell $(CC) -flinker-output=nolto-rel -E - </dev/null >/dev/null 2>&1 && echo -flinker-output=nolto-rel)
$(BUILD)/tests/parts.o: $(DAEMON_PARTS) $(CORE_OBJECTS)
	@mkdir -p $(@D)
	$(call brief,LD,$@) $(CC) $(CFLAGS) $(WITHOUT_LTO) -r -nostdlib -o $@ $^

$(filter $(BUILD)/tests/unit/%,$(TESTS:%=$(BUILD)/%)): $(UNIT_HELPERS)
$(TESTS:%=$(BUILD)/%): %: %.o $(HARNESS) $(BUILD)/tests/parts.o
	$(LINK) -o $@ $^ $(DAEMON_LIBS) $(CORE_LIBS) -lcmocka $(LDLIBS)

test-programs: $(PROGRAMS) $(addprefix $(BUILD)/,$(CHOSEN))

LOGS := $(CHOSEN:%=build/asan/%.log) $(RACE_TESTS:%=build/tsan/%.log)
run-tests: $(LOGS)
	@tests/summarize $(LOGS)

$(LOGS): FORCE
	@tests/run build/$(word 2,$(subst /, ,$@)) $(basename $@) | tee $@

test: $(KNUTH_WORDS) | $(AFTER_DEPS)
	$(if $(CHOSEN),,$(error no test's name contains "$(ONLY)"))
ifneq ($(PACKAGE_TESTS),)
	+@$(SUBMAKE) -s deb >build/deb.log 2>&1 || { cat build/deb.log; exit 1; }
endif
ifneq ($(PACKAGE_TESTS)$(OPTIMISED_TESTS),)
	+@$(SUBMAKE) -s all
endif
	+@$(SUBMAKE) -s $(call sanitized,asan,address$(comma)undefined) test-programs
ifneq ($(RACE_TESTS),)
	+@$(SUBMAKE) -s $(call sanitized,tsan,thread) CHOSEN='$(RACE_TESTS)' test-programs
endif
	+@$(SUBMAKE) --output-sync run-tests

# check tests the plain build. It leaves out what needs the package, a sanitizer, other servers or
# many dictionaries, and what is mostly waiting.
UNCHECKED := base_allocation replicas wordlist_hunspell languages \
	daemon_overload daemon_reply_memory daemon_soak daemon_workers
CHECKED := $(filter-out $(PACKAGE_TESTS) $(call chosen_among,$(UNCHECKED)),$(CHOSEN))
CHECK_LOGS := $(CHECKED:%=$(BUILD)/%.checked)
run-check: $(CHECK_LOGS)
	@tests/summarize $(CHECK_LOGS)

$(CHECK_LOGS): %.checked: % $(PROGRAMS) FORCE
	@tests/run $(BUILD) $< | tee $@

check: $(KNUTH_WORDS) | $(AFTER_DEPS)
	+@$(SUBMAKE) --output-sync run-check

# Lint

C_FILES := $(call files,src tests,*.c)
H_FILES := $(call files,include src tests,*.h)

$(BUILD)/%.tidy: %.c $(H_FILES) .clang-tidy $(GENERATED)
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- $(LANGUAGE_FLAGS) $(OBJECT_FLAGS) >$@ 2>&1 || { cat $@; exit 1; }

run-lint: $(CORE_OBJECTS) $(CLIENT_OBJECTS) $(DAEMON_OBJECTS) $(CTL_OBJECTS) $(C_FILES:%.c=$(BUILD)/%.tidy)
	tests/check-circles $(CORE_OBJECTS) $(CLIENT_OBJECTS) $(DAEMON_OBJECTS)
	tests/check-circles $(CTL_OBJECTS)

lint: | $(AFTER_DEPS)
	@clang-format --dry-run --Werror $(C_FILES) $(H_FILES)
	mandoc -T lint $(wildcard man/*.[1-8])
	@tests/check-layers
	+@$(SUBMAKE) -s --keep-going BUILD=build/lint CFLAGS='-O2 -Werror' run-lint
	@echo 'lint is clean'

# Fuzzing. What a fuzzer finds is saved in build/fuzz.

FUZZ_SECONDS ?= 600
FUZZERS ?= list config request
SEEDS_list := $(wildcard tests/data/wordlists/*/)
SEEDS_config := etc
SEEDS_request := tests/data/requests

$(BUILD)/fuzz_%: $(BUILD)/tests/fuzz/%.o $(DAEMON_PARTS) $(CORE_OBJECTS)
	$(LINK) -fsanitize=fuzzer -o $@ $^ $(DAEMON_LIBS) $(CORE_LIBS) $(LDLIBS)
.PRECIOUS: $(BUILD)/fuzz_% $(BUILD)/%.o

fuzz/%: $(BUILD)/fuzz_% FORCE
	@mkdir -p $<.corpus
	@$< -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=10 -dict=tests/fuzz/tokens.dict \
		-artifact_prefix=$<. $<.corpus $(SEEDS_$*) 2>$<.log || { tail -n 60 $<.log; exit 1; }
	@echo "$*: $$(tail -n 1 $<.log)"

run-fuzzers: $(addprefix fuzz/,$(FUZZERS))

fuzz: | $(AFTER_DEPS)
	+@$(SUBMAKE) -s CC=clang $(call sanitized,fuzz,fuzzer-no-link$(comma)address$(comma)undefined) run-fuzzers

# The benchmark

IGRAPH_FLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags igraph))
$(BUILD)/tests/bench/igraph.o $(BUILD)/tests/bench/igraph.tidy: OBJECT_FLAGS = $(IGRAPH_FLAGS)

$(BUILD)/bench: $(call objects,tests/bench) $(SUPPORT_OBJECTS) $(CORE_OBJECTS)
	$(LINK) -o $@ $^ $(CORE_LIBS) -ligraph $(LDLIBS)

bench: $(KNUTH_WORDS) | $(AFTER_DEPS)
	@etc/make/install-packages $(PACKAGES_bench)
	+@$(SUBMAKE) -s $(PROGRAMS) $(BUILD)/bench
	PATH="$(CURDIR)/$(BUILD):$$PATH" $(BUILD)/bench $(PARTS)
