import { realpathSync } from 'node:fs'
import { Worker } from 'node:worker_threads'
import { MAX_ROWS, MAX_TITLE_ROWS } from '../../limits'

const PATIENCE_MS = 150_000
const MAX_HEAP_MB = 1024

/** Each part is the JSON of some `[row, cells]`, a date being `{ms}`. Text crosses threads at little cost. */
export interface PackedSheet {
  name: string
  isHidden: boolean
  parts: string[]
}
export type WorkbookResult = PackedSheet[] | 'tooManyRows' | 'unpacksTooLarge' | 'damaged'

// The library parses a sheet in one go, which would freeze the server for seconds, hence a thread. Its source
// is text because neither Next's bundles nor the command's have a file of their own for it.
const SOURCE = `
const { parentPort, workerData: { bytes, program, maxRows } } = require('node:worker_threads')
const load = require('node:module').createRequire(program)

function filledRows(xml) {
  const text = Buffer.from(xml.buffer, xml.byteOffset, xml.length)
  let count = 0
  for (const end of ['</v></c></row>', '</is></c></row>'])
    for (let at = text.indexOf(end); at >= 0; at = text.indexOf(end, at + 1)) count++
  return count
}

function pack({ sheet, data }, hidden) {
  const plain = (cell) => (cell instanceof Date ? { ms: cell.getTime() } : cell)
  const rows = data.flatMap((cells, index) => (cells.some((cell) => cell !== null) ? [[index + 1, cells.map(plain)]] : []))
  const parts = []
  for (let start = 0; start < rows.length; start += 1000) parts.push(JSON.stringify(rows.slice(start, start + 1000)))
  return { name: sheet, isHidden: hidden.includes(sheet), parts }
}

const { unzipSync } = load('fflate')
const library = load('read-excel-file/universal')

function hiddenSheets() {
  const [xml] = Object.values(unzipSync(bytes, { filter: ({ name }) => name === 'xl/workbook.xml' }))
  const tags = Buffer.from(xml).toString().split('<').filter((tag) => tag.startsWith('sheet '))
  return tags.filter((tag) => / state="(hidden|veryHidden)"/.test(tag)).map((tag) => / name="([^"]*)"/.exec(tag)?.[1])
}

async function read() {
  const filter = ({ name }) => name.startsWith('xl/worksheets/')
  if (Object.values(unzipSync(bytes, { filter })).some((xml) => filledRows(xml) > maxRows)) return 'tooManyRows'
  const hidden = hiddenSheets()
  return (await (library.default ?? library)(bytes, { trim: false })).map((sheet) => pack(sheet, hidden))
}

read().catch(() => 'damaged').then((result) => parentPort.postMessage(result))
`

export function parseInThread(bytes: Buffer): Promise<WorkbookResult> {
  const worker = new Worker(SOURCE, {
    eval: true,
    execArgv: [],
    // Packages are found from the running program, since the working folder may be anywhere.
    workerData: { bytes, program: realpathSync(process.argv[1] ?? '.'), maxRows: MAX_ROWS + MAX_TITLE_ROWS },
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  })
  let timer: NodeJS.Timeout
  return new Promise<WorkbookResult>((resolve, reject) => {
    timer = setTimeout(() => resolve('unpacksTooLarge'), PATIENCE_MS)
    worker.once('message', resolve)
    worker.once('error', (error: NodeJS.ErrnoException) =>
      error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? resolve('unpacksTooLarge') : reject(error),
    )
  }).finally(() => {
    clearTimeout(timer)
    return worker.terminate()
  })
}
