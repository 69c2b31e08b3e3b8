#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| scoundrel::internal::probe::moves(bytes));
