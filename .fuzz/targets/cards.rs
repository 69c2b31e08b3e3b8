#![no_main]

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/driver.rs"]
mod driver;
#[allow(dead_code, reason = "the other targets use the rest")]
#[path = "../../tests/support/fuzz.rs"]
mod fuzz;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    fuzz::cards(bytes);
});
