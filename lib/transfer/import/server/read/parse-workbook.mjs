// The thread that parses a workbook. SheetJS reads a file in one go, which would freeze the server for seconds.
// Node runs this file unbundled, so it is plain JavaScript and is listed under "files" in package.json.
import { parentPort, workerData } from 'node:worker_threads'
import { read } from '@e965/xlsx'
import { unzipSync, zipSync } from 'fflate'

const ROWS_PER_PART = 1000

/**
 * @param {import('@e965/xlsx').CellObject | undefined} cell
 * @returns {import('./read-workbook').PackedCell}
 */
function packCell(cell) {
  if (cell?.v === undefined || cell.t === 'e') return null
  return cell.v instanceof Date ? { ms: cell.v.getTime() } : cell.v
}

/**
 * @param {import('@e965/xlsx').CellObject[][]} rows
 * @returns {string[]}
 */
function packRows(rows) {
  const filled = rows.flatMap((cells, index) => [[index + 1, Array.from(cells, packCell)]])
  return Array.from({ length: Math.ceil(filled.length / ROWS_PER_PART) }, (_, part) =>
    JSON.stringify(filled.slice(part * ROWS_PER_PART, (part + 1) * ROWS_PER_PART)),
  )
}

/**
 * @param {Uint8Array} bytes
 * @returns {import('./read-workbook').PackedSheet[] | 'damaged'}
 */
function parseWorkbook(bytes) {
  try {
    // fflate never unpacks past the sizes that were checked, whereas SheetJS would unpack a zip bomb whole.
    const unpacked = Buffer.from(zipSync(unzipSync(bytes), { level: 0 }).buffer)
    const book = read(unpacked, { dense: true, cellDates: true, cellText: false, cellHTML: false })
    return book.SheetNames.map((name, index) => ({
      name,
      isHidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      parts: packRows(book.Sheets[name]?.['!data'] ?? []),
    }))
  } catch {
    return 'damaged'
  }
}

parentPort?.postMessage(parseWorkbook(workerData))
