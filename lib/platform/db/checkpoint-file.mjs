// The process that moves a long write-ahead log into its SQLite file, which would freeze the server meanwhile.
// Node runs this file unbundled, so it is plain JavaScript and is listed under "files" in package.json.
import Database from 'better-sqlite3'

const database = new Database(process.argv[2], { fileMustExist: true })
database.pragma('synchronous = FULL')
database.pragma('wal_checkpoint(TRUNCATE)')
database.close()
