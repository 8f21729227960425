//! The application as a player meets it, on a clock and a disk that the tests control.

mod computer;
mod memory;
mod opening;
mod play;
mod returning;
mod rooms;
mod storage;
mod transfer;
