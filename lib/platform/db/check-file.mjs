// The process that checks an SQLite file's integrity, which would freeze the server for as long as it takes.
// Node runs this file unbundled, so it is plain JavaScript and is listed under "files" in package.json.
import Database from 'better-sqlite3'

try {
  const database = new Database(process.argv[2], { readonly: true })
  console.log(database.pragma('integrity_check(1)', { simple: true }) === 'ok' ? 'sound' : 'damaged')
  database.close()
} catch (error) {
  if (!/^SQLITE_(NOTADB|CORRUPT)/.test(/** @type {{ code?: string }} */ (error).code ?? '')) throw error
  console.log('damaged')
}
