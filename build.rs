//! Tells the crate what kind of target it is built for, and generates the C header on request.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");

    if has_three_byte_program_counter() {
        println!(
            "cargo::error=ratmaze cannot be built for this AVR, because its program counter has three bytes: \
             Rust would read arguments on the stack one byte off, and answers would be wrong. \
             Use a chip with at most 128 KiB of flash, such as the ATmega1284P."
        );
    }

    // These run on microcontrollers. Any other system has code space and stack to trade for speed.
    const SMALL_SYSTEMS: [&str; 5] = ["none", "espidf", "nuttx", "rtems", "solid_asp3"];
    let system = env::var("CARGO_CFG_TARGET_OS").expect("Cargo describes the target");
    let hosted = !SMALL_SYSTEMS.contains(&system.as_str());
    let has_room = hosted || cfg!(feature = "extra-methods");
    // `RUSTFLAGS='--cfg ratmaze_compact'` lets a host test the code that small targets get.
    if has_room && env::var_os("CARGO_CFG_RATMAZE_COMPACT").is_none() {
        println!("cargo::rustc-cfg=roomy");
        let atomics = env::var("CARGO_CFG_TARGET_HAS_ATOMIC").unwrap_or_default();
        if hosted && atomics.split(',').any(|bits| bits == "8") {
            println!("cargo::rustc-cfg=threaded");
        }
    }

    #[cfg(feature = "header")]
    generate_header();
}

/// Whether the target is an AVR with more than 128 KiB of flash. LLVM takes every AVR's return address to have
/// two bytes.
fn has_three_byte_program_counter() -> bool {
    let variable = |name| env::var(name).unwrap_or_default();
    // Not every Rust reports an AVR's features, and all XMEGAs (`spmx`) claim `eijmpcall`, so names count too.
    let (features, flags) = (
        variable("CARGO_CFG_TARGET_FEATURE"),
        variable("CARGO_ENCODED_RUSTFLAGS"),
    );
    let names = variable("TARGET") + &flags;
    let large_chips = [
        "mega256",
        "xmega128",
        "xmega192",
        "xmega384",
        "=avr6",
        "=avrxmega6",
        "=avrxmega7",
    ];
    variable("CARGO_CFG_TARGET_ARCH") == "avr"
        && (large_chips.iter().any(|chip| names.contains(chip))
            || features.contains("eijmpcall") && !features.contains("spmx"))
}

/// Writes `$OUT_DIR/ratmaze.h`, which tests/header.rs compares with the committed copy.
#[cfg(feature = "header")]
fn generate_header() {
    println!("cargo::rerun-if-changed=src/ffi");

    let mut config = cbindgen::Config::from_file("src/ffi/cbindgen.toml").expect("a valid config");
    let version = format!(
        "\n// ==== Version ====\n\n#define RATMAZE_VERSION_MAJOR {}\n#define RATMAZE_VERSION_MINOR {}\n#define RATMAZE_VERSION_PATCH {}\n",
        env!("CARGO_PKG_VERSION_MAJOR"),
        env!("CARGO_PKG_VERSION_MINOR"),
        env!("CARGO_PKG_VERSION_PATCH"),
    );
    config.after_includes = Some(version + config.after_includes.unwrap_or_default().trim_end());

    let mut header = Vec::new();
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/ffi/mod.rs")
        .generate()
        .expect("cbindgen reads src/ffi")
        .write(&mut header);
    let header = String::from_utf8(header).expect("the source is UTF-8");
    let out_dir = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    std::fs::write(out_dir + "/ratmaze.h", by_topic(&header)).expect("OUT_DIR can be written");
}

/// cbindgen writes all the constants, then all the types, and then the functions. A reader wants the functions first, so
/// this puts each type before the first function that needs it, and the constants last.
#[cfg(feature = "header")]
fn by_topic(header: &str) -> String {
    let blocks = Vec::from_iter(header.split("\n\n"));
    let place = |text: &str| {
        let found = blocks.iter().position(|block| block.contains(text));
        found.expect("the header has that part")
    };
    let [sizes, types, statuses] =
        ["==== Version ====", "typedef ", "==== Statuses ===="].map(place);
    let (opening, closing) = (place("extern \"C\" {"), place("}  // extern \"C\""));

    let mut sorted = [&blocks[..sizes], &[blocks[opening]]].concat();
    // cbindgen has the types in the order in which the functions need them.
    let mut waiting = &blocks[types..statuses];
    for &block in &blocks[opening + 1..closing] {
        let (title, function) = match block.split_once(" ====\n//\n") {
            Some((title, function)) => (Some(&block[..title.len() + " ====".len()]), function),
            None => (None, block),
        };
        let needed = waiting
            .iter()
            .rposition(|each| names_in(function).any(|name| name == type_name(each)));
        let (now, later) = waiting.split_at(needed.map_or(0, |last| last + 1));
        sorted.extend(title.iter().chain(now).chain([&function]));
        waiting = later;
    }
    assert!(waiting.is_empty(), "no function needs {waiting:?}");
    let rest = [
        &[blocks[closing]],
        &blocks[statuses..opening],
        &blocks[sizes..types],
        &blocks[closing + 1..],
    ];
    sorted.extend(rest.concat());
    sorted.join("\n\n")
}

/// The library's names in a declaration, outside its comments.
#[cfg(feature = "header")]
fn names_in(declaration: &str) -> impl Iterator<Item = &str> {
    let code = declaration
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(|line| line.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_'))
        .filter(|word| word.starts_with("ratmaze_"))
}

#[cfg(feature = "header")]
fn type_name(declaration: &str) -> &str {
    names_in(declaration).next().expect("a type has a name")
}
