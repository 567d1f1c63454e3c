//! Questions as files, the way spreadsheets save and open them.

mod file;
mod formula;
mod import;
mod read;
mod report;
mod similar;
mod workbook;
mod write;

pub use file::as_text;
pub use import::{Decisions, Import};
pub use read::{BadRow, Line, Sheet, read};
pub use report::Report;
pub use write::write;
