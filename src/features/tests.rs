//! The application as lists of commands, with no window, thread or disk.

mod clocks;
mod club;
mod guide;
mod habits;
mod harness;
mod in_memory;
mod lab;
mod learn;
mod notes;
mod places;
mod play;
mod random;
mod rated;
mod record;
mod screen;
mod screens;
mod trainer;
