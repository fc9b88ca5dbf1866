//! The compiled half of the npm package: one request in, one reply out, and nothing kept in between.
//!
//! Each is JSON, with a maze's bytes beside it. `src/protocol.ts` has the same shapes, and the
//! TypeScript checks the arguments. Big numbers cross as decimal text.

#![no_std]

extern crate alloc;

mod heap;
mod questions;
mod reading;
mod reply;
mod request;

use alloc::vec;

use reply::Reply;
use request::Request;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Writes the request, whose lengths `ask` was given.
    fn receive(json: *mut u8, bytes: *mut u8);
    /// Copies the reply.
    fn send(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    safe fn progress(done: usize, total: usize);
    /// Throws.
    safe fn out_of_memory() -> !;
}

/// After a call that has thrown, the instance must not be used again.
#[unsafe(no_mangle)]
extern "C" fn ask(json_length: usize, length: usize) {
    heap::clear();
    let (mut json, mut bytes) = (vec![0; json_length], vec![0; length]);
    // SAFETY: the host fills just these two buffers.
    unsafe { receive(json.as_mut_ptr(), bytes.as_mut_ptr()) };
    let answer = match serde_json::from_slice(&json).expect("the package wrote it") {
        Request::Read(choices) => reading::read(&bytes, &choices),
        Request::Ask(task) => questions::answer(&task, &bytes),
    };
    let Reply { json, bytes } = answer.unwrap_or_else(Reply::from);
    // SAFETY: the host reads just these two buffers.
    unsafe { send(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) };
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    core::arch::wasm32::unreachable()
}
