# `make deps GOAL...` installs the Debian packages that those goals need.

PACKAGES_build := gcc libc6-dev pkgconf libevent-dev libyaml-dev libsystemd-dev libutf8proc-dev \
	libgmp-dev zlib1g-dev libcsv-dev libunistring-dev libedit-dev libxxhash-dev wamerican scowl
# python3-networkx is here for its copy of Knuth's five-letter words. etc/debian/control has these too.
PACKAGES_check := libcmocka-dev wbritish wngerman hunspell-ru python3-networkx python3 nodejs graphviz \
	netcat-openbsd procps util-linux bsdutils xz-utils tmux
# Unless these options say otherwise, building the package runs `check`.
DEB_BUILD_OPTIONS ?= nocheck noautodbgsym
PACKAGES_deb := debhelper $(if $(filter nocheck,$(DEB_BUILD_OPTIONS)),,$(PACKAGES_check))
PACKAGES_test := $(PACKAGES_check) $(PACKAGES_deb) lintian haproxy iproute2 systemd strace \
	hunspell hunspell-en-us hunspell-de-de hunspell-fr-classical hunspell-he hunspell-es hunspell-it
PACKAGES_compile_commands.json := bear libcmocka-dev libigraph-dev
PACKAGES_lint := clang-format clang-tidy mandoc libcmocka-dev libigraph-dev
PACKAGES_fuzz := clang libclang-rt-dev
PACKAGES_bench := libigraph-dev redis-server redis-tools python3-networkx wamerican-insane \
	wpolish wukrainian hunspell-tools hunspell-pl hunspell-ru strace valgrind

.PHONY: deps
deps:
	@etc/make/install-packages $(sort $(PACKAGES_build) $(foreach goal,$(MAKECMDGOALS),$(PACKAGES_$(goal))))
