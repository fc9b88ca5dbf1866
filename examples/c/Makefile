# Builds the library with Cargo and links the example against it: `make run`.
# Paths are relative, because make cannot take one with a space.
ROOT := $(dir $(lastword $(MAKEFILE_LIST)))../..
OUT := $(ROOT)/target/c
LIBRARY := $(OUT)/libratmaze.a
CARGO ?= cargo
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Werror -pedantic

.PHONY: run library always
run: $(OUT)/find_paths
	@$< $(ARGS)

library: $(LIBRARY)

# $(call build_object,FOLDER,FLAGS): Cargo knows whether anything changed, but only of its own
# archive, so the object comes out of that. It is left alone if it is the same.
define build_object
	@cd $(ROOT) && CARGO_TARGET_DIR=$1 $(CARGO) --quiet c-fast $2
	@archive=$(ROOT)/$1/$(CARGO_BUILD_TARGET)/c-fast/libratmaze.a && new=$@.$$$$ && \
		$(AR) p $$archive $$($(AR) t $$archive | grep '^ratmaze-') > $$new && \
		if cmp -s $$new $@; then rm $$new; else mv $$new $@; fi
endef

$(OUT)/ratmaze.o: always
	$(call build_object,target/c)

$(LIBRARY): $(OUT)/ratmaze.o
	@$(AR) rcs $@ $<

$(OUT)/pthreads: THREADS := -pthread
$(OUT)/openmp: THREADS := -fopenmp

$(OUT)/%: $(ROOT)/examples/c/%.c $(ROOT)/include/ratmaze.h $(LIBRARY)
	@$(CC) -std=c99 $(WARNINGS) $(CFLAGS) $(THREADS) -I$(ROOT)/include $< $(LIBRARY) -o $@
