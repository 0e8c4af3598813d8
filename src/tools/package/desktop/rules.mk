# `make` builds the program, and `make install` puts it in your own menu of applications.
PREFIX ?= $(HOME)/.local
CFLAGS ?= -O2 -Wall -Wextra
WEBKIT = webkit2gtk-4.1

bin/$(PROGRAM): main.c game.h ../index.html ../icon.png
	@pkg-config --exists $(WEBKIT) || { echo "WebKitGTK is missing. On Debian or Ubuntu: sudo apt install gcc pkg-config libwebkit2gtk-4.1-dev"; exit 1; }
	@mkdir -p bin
	$(CC) -std=gnu2x $(CFLAGS) -s -o $@ main.c $$(pkg-config --cflags --libs $(WEBKIT))

.PHONY: install
install: bin/$(PROGRAM)
	install -D $< "$(DESTDIR)$(PREFIX)/bin/$(ID)"
	install -Dm 644 ../icon.png "$(DESTDIR)$(PREFIX)/share/icons/hicolor/512x512/apps/$(ID).png"
	install -d "$(DESTDIR)$(PREFIX)/share/applications"
	sed 's|^Exec=.*|Exec="$(PREFIX)/bin/$(ID)"|' game.desktop > "$(DESTDIR)$(PREFIX)/share/applications/$(ID).desktop"
