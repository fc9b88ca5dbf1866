# The host tests, Rust and C: `make -C tests`.
include ../examples/c/Makefile
.DEFAULT_GOAL := all

C_TESTS := $(basename $(notdir $(wildcard c/*.c)))
SANITIZE ?= -fsanitize=address,undefined -fno-sanitize-recover=all
CHECKED := $(ROOT)/target/c-checked

.PHONY: all rust c valgrind helgrind
all: rust c

rust: $(LIBRARY)
	cd $(ROOT) && $(CARGO) test --locked --all-features

c: $(C_TESTS:%=$(CHECKED)/%)
	@set -e; for test in $^; do $$test; done

# ASan cannot see inside the library. Valgrind can, and also finds reads of unset workspace.
valgrind: $(C_TESTS:%=$(OUT)/test-%)
	@set -e; for test in $^; do valgrind --quiet --error-exitcode=1 $$test; done

# Helgrind sees inside the library too.
helgrind: $(OUT)/races
	@valgrind --quiet --tool=helgrind --history-level=none --error-exitcode=1 $<

$(OUT)/races: races/threads.c c/check.h $(ROOT)/include/ratmaze.h $(LIBRARY)
	$(CC) -std=c11 -D_POSIX_C_SOURCE=200809L $(WARNINGS) -O1 -g -pthread -I$(ROOT)/include $< $(LIBRARY) -o $@

$(CHECKED)/ratmaze.o: always
	$(call build_object,target/c-checked,-C overflow-checks -C debug-assertions)

$(CHECKED)/%: c/%.c c/check.h $(ROOT)/include/ratmaze.h $(CHECKED)/ratmaze.o
	$(CC) -std=c11 $(WARNINGS) -O1 -g $(SANITIZE) -I$(ROOT)/include $< $(CHECKED)/ratmaze.o -o $@

$(OUT)/test-%: c/%.c c/check.h $(ROOT)/include/ratmaze.h $(LIBRARY)
	$(CC) -std=c11 $(WARNINGS) -O1 -g -I$(ROOT)/include $< $(LIBRARY) -o $@
