//! The panic handler of the stand-alone C library. A Rust dependent brings its own.

/// Only a bug leads here. It traps at once: no formatting, no unwinding, no spinning.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo<'_>) -> ! {
    #[cfg(target_arch = "arm")]
    // SAFETY: the instruction is permanently undefined; it faults and touches nothing.
    unsafe {
        core::arch::asm!("udf #0", options(noreturn, nomem, nostack))
    }
    #[cfg(any(target_arch = "riscv32", target_arch = "riscv64"))]
    // SAFETY: the instruction traps, touches no memory and never returns.
    unsafe {
        core::arch::asm!("unimp", options(noreturn, nomem, nostack))
    }
    #[cfg(target_arch = "wasm32")]
    {
        core::arch::wasm32::unreachable()
    }
    #[cfg(not(any(
        target_arch = "arm",
        target_arch = "riscv32",
        target_arch = "riscv64",
        target_arch = "wasm32"
    )))]
    {
        unsafe extern "C" {
            safe fn abort() -> !;
        }
        abort()
    }
}
