//! The application as a player meets it, on a clock and a disk that the tests control.

mod actions;
mod best_times;
mod coaching;
mod computer;
mod deleted;
mod disk;
mod drills;
mod duo;
mod ghosts;
mod hints;
mod history;
mod memory;
mod model;
mod modes;
mod opening;
mod play;
mod players;
mod plenty;
mod practice;
mod returning;
mod rooms;
mod storage;
mod syncing;
mod transfer;
mod unfinished;
mod workshop;
