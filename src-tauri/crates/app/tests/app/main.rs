//! The application as a player meets it, on a clock and a disk that the tests control.

mod coaching;
mod computer;
mod disk;
mod drills;
mod duo;
mod history;
mod memory;
mod model;
mod modes;
mod opening;
mod play;
mod players;
mod practice;
mod returning;
mod rooms;
mod storage;
mod transfer;
mod unfinished;
mod workshop;
