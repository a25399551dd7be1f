import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { unzipSync } from 'fflate'
import { freeMemory } from '@/lib/platform/runtime/free-memory'
import { inChunks } from '@/lib/platform/runtime/in-chunks'
import { packageRoot } from '@/lib/platform/runtime/package-root'
import { cleanLine } from '@/lib/platform/text/clean'
import { DAY_MS, MINUTE_MS, toTime } from '@/lib/platform/time/dates'
import { MAX_UNPACKED_MB, READING_PATIENCE_MS } from '../../limits'
import { refusal } from '../../refusal'
import { remark } from '../understand/row-reader'
import { addLine, type Cell, type Grid, type PackedLine } from './grid'

export type PackedCell = Cell | boolean | null | { ms: number | null }

export interface PackedSheet {
  name: string
  isHidden: boolean
  /** Each part is the JSON of some `[row, cells, comments]`, because text crosses between threads at little cost. */
  parts: string[]
}

export interface WorkbookFile {
  bytes: Uint8Array
  /** Whether it is a zip archive, as xlsx and ods are and xls is not. */
  isArchive: boolean
}

/** The sheets, or why they cannot be read. */
export type ParsedWorkbook = PackedSheet[] | 'damaged' | 'password'

const PARSER = 'lib/transfer/import/server/read/parse-workbook.mjs'
const MAX_HEAP_MB = 1024
/** The memory that SheetJS was measured to need for each byte of an xls file, and of an unpacked archive. */
const BYTES_PER_XLS_BYTE = 20
const BYTES_PER_UNPACKED_BYTE = 8
/** A workbook that needs no more than this is read however little memory is left. */
const ALWAYS_BYTES = 30 * 1024 * 1024
/** The days on which a time without a date falls, in Excel's two calendars. */
const DAYS_ZERO = [Date.UTC(1899, 11, 31), Date.UTC(1904, 0, 1)]

/** Checks the archive's kind and unpacked size from its directory, without unpacking anything, and gives that size. */
function checkArchive(bytes: Uint8Array): number {
  const names: string[] = []
  let size = 0
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        names.push(name)
        size += originalSize
        return false
      },
    })
  } catch {
    throw refusal('damaged')
  }
  if (names.includes('encrypted-package')) throw refusal('password')
  if (!names.includes('xl/workbook.xml') && !names.includes('content.xml'))
    throw refusal(names.some((name) => /\.(ics|vcf)$/i.test(name)) ? 'archive' : 'notATable')
  if (size > MAX_UNPACKED_MB * 1024 * 1024) throw refusal('unpacksTooLarge', { limit: MAX_UNPACKED_MB })
  return size
}

function parseInThread(file: WorkbookFile): Promise<PackedSheet[]> {
  const worker = new Worker(join(/* turbopackIgnore: true */ packageRoot(), PARSER), {
    workerData: file,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  })
  const tooLarge = refusal('unpacksTooLarge', { limit: MAX_UNPACKED_MB })
  let timer: NodeJS.Timeout
  return new Promise<PackedSheet[]>((resolve, reject) => {
    timer = setTimeout(() => reject(tooLarge), READING_PATIENCE_MS)
    worker.once('message', (sheets: ParsedWorkbook) =>
      typeof sheets === 'string' ? reject(refusal(sheets)) : resolve(sheets),
    )
    worker.once('error', (error: NodeJS.ErrnoException) =>
      reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLarge : error),
    )
  }).finally(() => {
    clearTimeout(timer)
    return worker.terminate()
  })
}

/** Spells a date or time as ISO text. In a workbook it is a fraction that may fall just short of the minute. */
function momentText(ms: number): string {
  const rounded = Math.floor((ms + 500) / MINUTE_MS) * MINUTE_MS
  const dayZero = DAYS_ZERO.find((day) => rounded >= day && rounded < day + 3 * DAY_MS)
  if (dayZero !== undefined) return toTime((rounded - dayZero) / MINUTE_MS)
  return new Date(rounded).toISOString().slice(0, 16).replace('T00:00', '').replace('T', ' ')
}

function toCell(cell: PackedCell): Cell {
  if (cell === null) return ''
  if (typeof cell === 'object') return cell.ms === null ? '#####' : momentText(cell.ms)
  return typeof cell === 'boolean' ? String(cell) : cell
}

export async function readWorkbook(file: WorkbookFile): Promise<Grid[]> {
  const needed = file.isArchive
    ? checkArchive(file.bytes) * BYTES_PER_UNPACKED_BYTE
    : file.bytes.length * BYTES_PER_XLS_BYTE
  // The thread's memory is the server's, so a workbook too large for a small host would end both.
  if (needed > Math.max(ALWAYS_BYTES, freeMemory())) throw refusal('tooLittleMemory')
  const grids: Grid[] = []
  for (const { name, isHidden, parts } of await parseInThread(file)) {
    const lines: PackedLine[] = []
    for await (const [part = '[]'] of inChunks(parts, 1))
      for (const [row, cells, comments] of JSON.parse(part) as [number, PackedCell[], string[]][]) {
        const warnings = comments.map((text) =>
          remark('cellComment', { value: cleanLine(text.slice(0, 200)) }),
        )
        addLine(lines, row, cells.map(toCell), warnings.length > 0 ? { warnings } : undefined)
      }
    // Unlike a CSV file, a sheet has no row that is longer than the others, even in a column without a heading.
    const width = lines.reduce((widest, line) => Math.max(widest, line.width), 0)
    for (const line of lines) line.width = width
    grids.push({ name, isHidden, lines })
  }
  return grids
}
