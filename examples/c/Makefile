# Builds the library with Cargo and links the example against it: `make run`.
ROOT := $(abspath $(dir $(lastword $(MAKEFILE_LIST)))../..)
OUT := $(ROOT)/target/c
LIBRARY := $(OUT)/libratmaze.a
CARGO ?= cargo
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Werror -pedantic

.PHONY: run library always
run: $(OUT)/find_paths
	@$< $(ARGS)

library: $(LIBRARY)

# Cargo knows whether anything changed.
$(OUT)/ratmaze.o: always
	@mkdir -p $(OUT)
	@cd $(ROOT) && CARGO_TARGET_DIR=$(OUT) $(CARGO) --quiet c-fast --emit=obj=$@

$(LIBRARY): $(OUT)/ratmaze.o
	@$(AR) rcs $@ $<

$(OUT)/%: $(ROOT)/examples/c/%.c $(ROOT)/include/ratmaze.h $(LIBRARY)
	@$(CC) -std=c99 $(WARNINGS) $(CFLAGS) -I$(ROOT)/include $< $(LIBRARY) -o $@
