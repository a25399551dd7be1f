// The thread that parses a workbook. SheetJS reads a file in one go, which would freeze the server for seconds.
// Node runs this file unbundled, so it is plain JavaScript and is listed under "files" in package.json.
import { parentPort, workerData } from 'node:worker_threads'
import { read, set_cptable, utils } from '@e965/xlsx'
import * as codePages from '@e965/xlsx/dist/cpexcel.full.mjs'
import { unzipSync, zipSync } from 'fflate'

const ROWS_PER_PART = 1000
const OPTIONS = { dense: true, cellDates: true, cellText: false, cellHTML: false, cellFormula: false }

/**
 * @param {import('@e965/xlsx').CellObject | undefined} cell
 * @returns {import('./read-workbook').PackedCell}
 */
function packCell(cell) {
  // SheetJS has no value for the newer errors, such as #SPILL!.
  if (cell?.t === 'e') return cell.v === undefined ? '#VALUE!' : utils.format_cell(cell)
  if (cell?.v === undefined) return null
  return cell.v instanceof Date ? { ms: cell.v.getTime() } : cell.v
}

/**
 * Gives a sheet's rows. A cell that is merged downwards, such as a day beside its bookings, is repeated in each of
 * its rows that holds something else. A chart's sheet has no rows.
 * @param {import('@e965/xlsx').WorkSheet | undefined} sheet
 * @returns {import('@e965/xlsx').CellObject[][]}
 */
function rowsOf(sheet) {
  /** @type {import('@e965/xlsx').CellObject[][]} */
  const rows = sheet?.['!data'] ?? []
  for (const { s: first, e: last } of sheet?.['!merges'] ?? []) {
    const merged = rows[first.r]?.[first.c]
    for (const cells of rows.slice(first.r + 1, last.r + 1))
      if (merged && cells?.some((cell) => cell?.v !== undefined)) cells[first.c] = merged
  }
  return rows
}

/**
 * @param {import('@e965/xlsx').CellObject[][]} rows
 * @returns {string[]}
 */
function packRows(rows) {
  const filled = rows.flatMap((cells, index) => [
    [index + 1, Array.from(cells, packCell), cells.flatMap((cell) => cell?.c ?? []).map(({ t }) => t)],
  ])
  return Array.from({ length: Math.ceil(filled.length / ROWS_PER_PART) }, (_, part) =>
    JSON.stringify(filled.slice(part * ROWS_PER_PART, (part + 1) * ROWS_PER_PART)),
  )
}

/**
 * @param {import('./read-workbook').WorkbookFile} file
 * @returns {import('./read-workbook').ParsedWorkbook}
 */
function parseWorkbook({ bytes, isArchive }) {
  try {
    // fflate never unpacks past the sizes that were checked, whereas SheetJS would unpack a zip bomb whole.
    const unpacked = isArchive ? zipSync(unzipSync(bytes), { level: 0 }) : bytes
    const book = read(Buffer.from(unpacked.buffer, unpacked.byteOffset, unpacked.length), OPTIONS)
    return book.SheetNames.map((name, index) => ({
      name,
      isHidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      parts: packRows(rowsOf(book.Sheets[name])),
    }))
  } catch (error) {
    return /password|encrypt/i.test(String(error)) ? 'password' : 'damaged'
  }
}

// Excel 95 wrote its texts in the code page of the computer.
set_cptable(codePages)
parentPort?.postMessage(parseWorkbook(workerData))
