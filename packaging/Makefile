# `make -C packaging bundle`: the library for people without Rust. See docs/platforms.md.
# Paths are relative, because make cannot take one with a space.
WORK := ../target/bundle-work
STAGE := $(WORK)/stage
CARGO ?= cargo
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' ../Cargo.toml)
HOST := $(shell uname -sm | tr 'A-Z ' 'a-z-')
# The project's address, which only a GitHub workflow knows.
URL := $(if $(GITHUB_REPOSITORY),$(GITHUB_SERVER_URL)/$(GITHUB_REPOSITORY))
BARE_METAL := cortex-m rv32 avr

# The least processor of each family, so that the code runs on them all.
cortex-m.triple := thumbv6m-none-eabi
cortex-m.tools := arm-none-eabi-
rv32.triple := riscv32imc-unknown-none-elf
rv32.tools := riscv64-unknown-elf-
avr.triple := avr-none
avr.cpu := atmega328p
avr.tools := avr-
$(HOST).triple := $(shell $(CARGO) -vV | sed -n 's/^host: //p')

.PHONY: bundle always
.DELETE_ON_ERROR:
.SECONDARY:

# $(call template,FOLDER,TO): copies a folder of this one, with its blanks filled in.
template = for file in $$(cd $1 && find . -type f); do mkdir -p $2/$$(dirname $$file) && \
	sed 's/@VERSION@/$(VERSION)/; s/@HOST@/$(HOST)/; s|@URL@|$(URL)|' $1/$$file > $2/$$file || exit; done

TOP := $(STAGE)/ratmaze-$(VERSION)
ARDUINO := $(TOP)/arduino/ratmaze
IDF := $(TOP)/esp-idf/ratmaze

bundle: $(foreach name,$(BARE_METAL) $(HOST),$(WORK)/lib/$(name)/libratmaze.a) $(BARE_METAL:%=$(WORK)/%/code.inc)
	@rm -rf $(STAGE)
	@$(call template,bundle,$(TOP))
	@cp -R ../LICENSE ../include ../examples/c/find_paths.c $(WORK)/lib $(TOP)

	@$(call template,arduino,$(ARDUINO))
	@cp ../LICENSE $(ARDUINO)
	@cp ../include/ratmaze.h $(ARDUINO)/src
	@cp $(addprefix ../examples/firmware/,mouse.c mouse.h mouse_maze.h world.c world.h) $(ARDUINO)/examples/Mouse
	@for name in $(BARE_METAL); do cp $(WORK)/$$name/code.inc $(ARDUINO)/src/ratmaze_$$name.inc || exit; done

	@$(call template,esp-idf,$(IDF))
	@cp -R ../LICENSE ../include $(WORK)/lib/$(HOST) $(IDF)
	@cp $(WORK)/rv32/code.inc $(IDF)/ratmaze_rv32.S

	@cd $(STAGE) && cmake -E tar cf ratmaze-$(VERSION).zip --format=zip ratmaze-$(VERSION)
	@cd $(ARDUINO)/.. && cmake -E tar cf ../../ratmaze-$(VERSION)-arduino.zip --format=zip ratmaze
	@rm -rf ../target/bundle
	@mv $(TOP) ../target/bundle
	@mv $(STAGE)/*.zip ../target
	@echo "wrote target/bundle/, target/ratmaze-$(VERSION).zip and target/ratmaze-$(VERSION)-arduino.zip"

# The builder's own RUSTFLAGS, such as target-cpu=native, must not reach other people's machines.
BUILD = mkdir -p $(@D) && RUSTFLAGS= cmake "-DCARGO=$(CARGO)" -DTRIPLE=$($*.triple) -DCPU=$($*.cpu) \
	"-DWORK=$(abspath $(@D))/cargo" -DOBJECT=$(@D)/ratmaze.o

$(WORK)/$(HOST)/ratmaze.o: $(WORK)/%/ratmaze.o: always
	@$(BUILD) -DALIAS=c-fast -P object.cmake

$(BARE_METAL:%=$(WORK)/%/ratmaze.o): $(WORK)/%/ratmaze.o: always
	@$(BUILD) -DALIAS=c-small -DOBJCOPY=$($*.tools)objcopy -DASSEMBLY=$(@D)/ratmaze.s -P object.cmake

# The attributes name one core and one way to pass floats, and linkers refuse any other. No
# function here takes a float.
$(WORK)/lib/%/libratmaze.a: $(WORK)/%/ratmaze.o Makefile
	@mkdir -p $(@D) $(<D)/plain && cp $< $(<D)/plain
	@$(if $($*.tools),$($*.tools)objcopy -R .ARM.attributes -R .riscv.attributes $(<D)/plain/ratmaze.o)
	@rm -f $@ && $($*.tools)ar rcs $@ $(<D)/plain/ratmaze.o

$(WORK)/%/code.inc: $(WORK)/%/ratmaze.o portable.awk
	@awk -f portable.awk $(<D)/ratmaze.s > $@
