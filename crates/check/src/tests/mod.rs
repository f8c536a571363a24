//! The engine, on programs that are only scripts.

mod mistakes;
mod policies;
mod scripted;
