# install, uninstall and deb.

BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
UNITDIR ?= $(PREFIX)/lib/systemd/system

MAN_PAGES := $(notdir $(wildcard man/*.[1-8]))
man_path = $(DATADIR)/man/man$(subst .,,$(suffix $1))/$1
COMPLETIONS := $(DATADIR)/bash-completion/completions
DOCS := $(DATADIR)/doc/ladderd

# Each is SOURCE:TARGET, for a file that is copied as it is.
DATA_FILES = $(BUILD)/libladder.a:$(LIBDIR)/libladder.a \
	$(BUILD)/$(SONAME):$(LIBDIR)/$(SONAME) \
	$(BUILD)/ladder.pc:$(LIBDIR)/pkgconfig/ladder.pc \
	include/ladder/client.h:$(INCLUDEDIR)/ladder/client.h \
	$(BUILD)/ladderd.service:$(UNITDIR)/ladderd.service \
	systemd/ladderd.socket:$(UNITDIR)/ladderd.socket \
	etc/completion.bash:$(COMPLETIONS)/ladderctl \
	etc/completion.bash:$(COMPLETIONS)/ladderd \
	etc/haproxy.cfg:$(DOCS)/examples/haproxy.cfg \
	$(foreach page,$(MAN_PAGES),man/$(page):$(call man_path,$(page)))
CONFIG_FILES := ladderd.yaml example.txt offensive.txt
CONFIG_FOLDER = $(DESTDIR)$(SYSCONFDIR)/ladderd

.PHONY: install uninstall deb

$(BUILD)/ladder.pc: src/client/ladder.pc.in FORCE
	@mkdir -p $(@D)
	@sed 's|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|; s|@VERSION@|$(VERSION)|' $< >$@

$(BUILD)/ladderd.service: systemd/ladderd.service FORCE
	@mkdir -p $(@D)
	@sed 's|=/usr/bin/|=$(BINDIR)/|' $< >$@

install: all $(BUILD)/ladder.pc $(BUILD)/ladderd.service
	install -D -t "$(DESTDIR)$(BINDIR)" $(PROGRAMS)
	@for file in $(DATA_FILES); do \
		install -D -m 644 "$${file%%:*}" "$(DESTDIR)$${file#*:}" || exit; \
	done
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libladder.so"
	@for file in $(CONFIG_FILES); do \
		[ -e "$(CONFIG_FOLDER)/$$file" ] || [ -L "$(CONFIG_FOLDER)/$$file" ] || \
			install -D -m 644 "etc/$$file" "$(CONFIG_FOLDER)/$$file" || exit; \
	done
	@[ -n "$(DESTDIR)" ] || [ "$$(id -u)" -ne 0 ] || ldconfig

# The config stays: it may have been edited.
uninstall:
	@for file in $(DATA_FILES) :$(BINDIR)/ladderd :$(BINDIR)/ladderctl :$(LIBDIR)/libladder.so; do \
		rm -f "$(DESTDIR)$${file#*:}" || exit; \
	done
	@rmdir "$(DESTDIR)$(INCLUDEDIR)/ladder" "$(DESTDIR)$(DOCS)/examples" "$(DESTDIR)$(DOCS)" \
		2>/dev/null || true

deb: | $(AFTER_DEPS)
	rm -rf $(BUILD)/deb
	+@$(SUBMAKE) install DESTDIR=$(BUILD)/deb/debian/ladderd PREFIX=/usr SYSCONFDIR=/etc \
		LIBDIR=/usr/lib/$$(dpkg-architecture -q DEB_HOST_MULTIARCH)
	etc/debian/build $(BUILD)/deb $(VERSION)
