//! A data folder as one file: its database, with one more table for the format and the admin's token.

use std::error::Error;
use std::fs;
use std::path::Path;

use rusqlite::Connection;
use tempfile::NamedTempFile;

use crate::Failure;
use crate::database::open_checked;
use crate::folder::{DATABASE, Folder, TOKEN};

const FORMAT: u32 = 1;

/// Copies the folder as it is at one moment, whether or not a server is using it. An earlier backup is replaced
/// only by a whole one, and any other file never. Returns the copy's size in bytes.
pub fn backup(data: &Path, file: &Path) -> Result<u64, Failure> {
    if !data.join(DATABASE).is_file() {
        return Err(Failure::NoData(data.into()));
    }
    let source = open_checked(&data.join(DATABASE))
        .map_err(|cause| Failure::Damaged(data.into(), cause.to_string()))?;
    let write = || -> Result<u64, Box<dyn Error>> {
        let target = std::path::absolute(file)?;
        let beside = target.parent().unwrap_or(&target).canonicalize()?;
        if beside == data.canonicalize()? {
            return Err("it is in the data folder".into());
        }
        // A script may have made an empty one for it, as `mktemp` does.
        if fs::exists(file)? && file.metadata()?.len() > 0 && open_backup(file).is_err() {
            return Err("a file of that name is there, and it is no backup".into());
        }
        // With PARLOUR_ADMIN_TOKEN there is no such file.
        let token =
            fs::exists(data.join(TOKEN))?.then(|| fs::read_to_string(data.join(TOKEN))).transpose()?;
        let (copy, connection) = copy_into(&beside, &source)?;
        connection
            .execute("CREATE TABLE parlour_backup AS SELECT ? AS format, ? AS token", (FORMAT, token))?;
        finish(copy, connection, file)?;
        Ok(file.metadata()?.len())
    };
    write().map_err(|cause| Failure::BackupUnwritable(file.into(), cause.to_string()))
}

/// Makes a data folder of a backup.
pub fn restore(data: &Path, file: &Path) -> Result<(), Failure> {
    let (source, token) =
        open_backup(file).map_err(|cause| Failure::NoBackup(file.into(), cause.to_string()))?;
    let folder = Folder::claim(data)?;
    if folder.holds_data() {
        return Err(Failure::HoldsData(data.into()));
    }
    let write = || -> Result<(), Box<dyn Error>> {
        let (copy, connection) = copy_into(data, &source)?;
        connection.execute("DROP TABLE parlour_backup", [])?;
        finish(copy, connection, &folder.database())
    };
    write().map_err(|cause| Failure::Database(data.into(), cause.to_string()))?;
    token.map_or(Ok(()), |token| folder.admin_token_or(token.trim()).map(drop))
}

/// With the admin's token, if it has one.
fn open_backup(file: &Path) -> Result<(Connection, Option<String>), Box<dyn Error>> {
    let source = open_checked(file)?;
    let (format, token): (u32, _) =
        source.query_row("SELECT format, token FROM parlour_backup", [], |row| row.try_into())?;
    if format == FORMAT { Ok((source, token)) } else { Err("it is from a later release".into()) }
}

/// The copy is for its owner alone to read, and is deleted unless it is finished.
fn copy_into(folder: &Path, source: &Connection) -> Result<(NamedTempFile, Connection), Box<dyn Error>> {
    let copy = NamedTempFile::new_in(folder)?;
    source.execute("VACUUM INTO ?", [copy.path().to_string_lossy()])?;
    let connection = Connection::open(copy.path())?;
    Ok((copy, connection))
}

fn finish(copy: NamedTempFile, connection: Connection, name: &Path) -> Result<(), Box<dyn Error>> {
    connection.close().map_err(|(_, cause)| cause)?;
    copy.as_file().sync_all()?;
    copy.persist(name)?;
    Ok(())
}
