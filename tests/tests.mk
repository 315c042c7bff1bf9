# test, lint, bench and fuzz.

.PHONY: test lint bench fuzz test-programs race-programs fuzz-programs

SUPPORT_OBJECTS := $(call objects,tests/support)
$(BUILD)/tests/%.o: WARNINGS := -Wall -Wextra

# Knuth's words come with python3-networkx, unless the system is set to leave out /usr/share/doc.
KNUTH_WORDS := build/words_dat.txt.gz
$(KNUTH_WORDS): | $(AFTER_DEPS)
	@mkdir -p $(@D)
	@tests/find-knuth-words $@

$(BUILD)/bench: $(call objects,tests/bench) $(SUPPORT_OBJECTS) $(CORE_OBJECTS)
	$(LINK) -o $@ $^ $(CORE_LIBS) -ligraph $(LDLIBS)

bench: $(KNUTH_WORDS) | $(AFTER_DEPS)
	@$(SUBMAKE) $(PROGRAMS) $(BUILD)/bench
	PATH="$(CURDIR)/$(BUILD):$$PATH" $(BUILD)/bench $(PARTS)
