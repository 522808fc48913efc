//! Where inputs come from: golden files, dealt hands, and respelt or damaged text.

pub mod dealer;
pub mod golden;
pub mod spelling;
