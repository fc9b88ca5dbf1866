//! include/ratmaze.h is what cbindgen makes of the source.

#[test]
fn the_committed_header_is_current() {
    let generated = concat!(env!("OUT_DIR"), "/ratmaze.h");
    assert!(
        include_str!(concat!(env!("OUT_DIR"), "/ratmaze.h"))
            == include_str!("../include/ratmaze.h"),
        "the header has drifted; run: cp {generated} include/"
    );
}
