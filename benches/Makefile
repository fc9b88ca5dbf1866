# `make -C benches list`
include ../examples/c/Makefile
.DEFAULT_GOAL := list

.PHONY: list build
build: $(OUT)/bench-list

list: $(OUT)/bench-list
	@$<

$(OUT)/bench-list: list.c $(ROOT)/include/ratmaze.h $(LIBRARY)
	@$(CC) -std=c11 $(WARNINGS) -O3 -I$(ROOT)/include $< $(LIBRARY) -o $@
