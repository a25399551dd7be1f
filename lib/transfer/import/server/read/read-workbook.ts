import { unzipSync } from 'fflate'
import { inChunks } from '@/lib/platform/lists/in-chunks'
import { DAY_MS, MINUTE_MS, toTime } from '@/lib/platform/time/dates'
import { MAX_ROWS, MAX_UNPACKED_MB } from '../../limits'
import { refusal } from '../../refusal'
import { addLine, type Cell, type Grid, type Line } from './grid'
import { parseInThread } from './workbook-worker'

type PackedCell = Cell | boolean | null | { ms: number | null }

/** The days on which a time without a date falls, in Excel's two calendars. */
const DAYS_ZERO = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)]

/** From the archive's directory alone: nothing is unpacked, and nothing later unpacks past these sizes. */
function checkArchive(bytes: Buffer): void {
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
  if (!names.includes('xl/workbook.xml')) throw refusal(names.includes('content.xml') ? 'ods' : 'notATable')
  if (size > MAX_UNPACKED_MB * 1024 * 1024) throw refusal('unpacksTooLarge', { limit: MAX_UNPACKED_MB })
}

/** A workbook's dates have no zone, and are fractions that may fall a hair short of the minute. */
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

export async function readWorkbook(bytes: Buffer): Promise<Grid[]> {
  checkArchive(bytes)
  const sheets = await parseInThread(bytes)
  if (typeof sheets === 'string')
    throw refusal(sheets, { limit: sheets === 'tooManyRows' ? MAX_ROWS : MAX_UNPACKED_MB })
  const grids: Grid[] = []
  for (const { name, isHidden, parts } of sheets) {
    const lines: Line[] = []
    for await (const [part = '[]'] of inChunks(parts, 1))
      for (const [row, cells] of JSON.parse(part) as [number, PackedCell[]][])
        addLine(lines, row, cells.map(toCell))
    grids.push({ name, isHidden, lines })
  }
  return grids
}
