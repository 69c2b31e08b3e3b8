//! The tests that go through the library's API, the headless driver or the real binary.

mod command_line;
mod games;
mod imports;
mod rules;
mod screens;
mod storage;
mod support;
