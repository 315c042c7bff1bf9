# install, uninstall and deb.

EXEC_PREFIX ?= $(or $(exec_prefix),$(PREFIX))
BINDIR ?= $(or $(bindir),$(EXEC_PREFIX)/bin)
LIBDIR ?= $(or $(libdir),$(EXEC_PREFIX)/lib)
LIBEXECDIR ?= $(or $(libexecdir),$(EXEC_PREFIX)/libexec)
INCLUDEDIR ?= $(or $(includedir),$(PREFIX)/include)
DATADIR ?= $(or $(datadir),$(datarootdir),$(PREFIX)/share)
MANDIR ?= $(or $(mandir),$(DATADIR)/man)
UNITDIR ?= $(PREFIX)/lib/systemd/system

MAN_PAGES := $(notdir $(wildcard man/*.[1-8]))
man_path = $(MANDIR)/man$(subst .,,$(suffix $1))/$1
COMPLETIONS := $(DATADIR)/bash-completion/completions
DOCS := $(or $(docdir),$(DATADIR)/doc/ladderd)

# Each is SOURCE:TARGET, for a file that is copied as it is.
DATA_FILES = $(BUILD)/libladder.a:$(LIBDIR)/libladder.a \
	$(BUILD)/$(SONAME):$(LIBDIR)/$(SONAME) \
	include/ladder/client.h:$(INCLUDEDIR)/ladder/client.h \
	systemd/ladderd.socket:$(UNITDIR)/ladderd.socket \
	etc/completion.bash:$(COMPLETIONS)/ladderctl \
	etc/completion.bash:$(COMPLETIONS)/ladderd \
	man/CHANGELOG.md:$(DOCS)/CHANGELOG.md \
	etc/haproxy.cfg:$(DOCS)/examples/haproxy.cfg \
	$(foreach page,$(MAN_PAGES),man/$(page):$(call man_path,$(page)))
# These name folders. They are filled in on their way, so that installing writes nothing in build/.
TEMPLATES = src/client/ladder.pc.in:$(LIBDIR)/pkgconfig/ladder.pc \
	systemd/ladderd.service:$(UNITDIR)/ladderd.service \
	systemd/reload:$(LIBEXECDIR)/ladderd/reload
FILL_IN = sed 's|/usr/bin/|$(BINDIR)/|; s|/usr/libexec/|$(LIBEXECDIR)/|; s|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|; s|@VERSION@|$(VERSION)|'

# These are the lists that a config can name. The one that is left out is only built in.
CONFIG_LISTS := $(filter-out etc/not-in-puzzles.txt,$(wildcard etc/*.txt))

.PHONY: install uninstall deb

install: all
	install -D -t "$(DESTDIR)$(BINDIR)" $(PROGRAMS)
	@for file in $(DATA_FILES); do \
		install -D -m 644 "$${file%%:*}" "$(DESTDIR)$${file#*:}" || exit; \
	done
	@for file in $(TEMPLATES); do \
		$(FILL_IN) "$${file%%:*}" | install -D -m 644 /dev/stdin "$(DESTDIR)$${file#*:}" || exit; \
	done
	@chmod 755 "$(DESTDIR)$(LIBEXECDIR)/ladderd/reload"
	ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libladder.so"
	@$(PRINT_CONFIG) | etc/make/install-config "$(DESTDIR)$(SYSCONFDIR)/ladderd" "$(DOCS)/CHANGELOG.md" $(CONFIG_LISTS)
	@[ -n "$(DESTDIR)" ] || [ "$$(id -u)" -ne 0 ] || ldconfig

# The config stays: it may have been edited.
uninstall:
	@for file in $(DATA_FILES) $(TEMPLATES) :$(BINDIR)/ladderd :$(BINDIR)/ladderctl :$(LIBDIR)/libladder.so; do \
		rm -f "$(DESTDIR)$${file#*:}" || exit; \
	done
	@rmdir "$(DESTDIR)$(INCLUDEDIR)/ladder" "$(DESTDIR)$(DOCS)/examples" "$(DESTDIR)$(DOCS)" \
		"$(DESTDIR)$(LIBEXECDIR)/ladderd" 2>/dev/null || true

# Makes the source package and the binary one, in $(BUILD). The time is part of the version, so that
# apt takes each build for an upgrade.
SOURCES := Makefile README.md etc include man src systemd tests
deb: export DEB_BUILD_OPTIONS := $(DEB_BUILD_OPTIONS)
deb: | $(AFTER_DEPS)
	rm -rf $(BUILD)/deb $(BUILD)/ladderd_* $(BUILD)/ladderd-dbgsym_*
	mkdir -p $(BUILD)/deb
	cp -r $(SOURCES) etc/debian $(BUILD)/deb
	@rm $(BUILD)/deb/debian/changelog.in
	@sed "s|@VERSION@|$(VERSION)+$$(date -u +%Y%m%d%H%M)|; s|@DATE@|$$(date -R)|" \
		etc/debian/changelog.in >$(BUILD)/deb/debian/changelog
	cd $(BUILD)/deb && MAKEFLAGS= dpkg-buildpackage --no-sign --ignore-builtin-builddeps \
		$(if $(filter nocheck,$(DEB_BUILD_OPTIONS)),--build-profiles=nocheck)
