import { strToU8, Zip, ZipDeflate } from 'fflate'
import type { Sheet } from './sheet'
import { workbookParts, worksheetPath, XML_DECLARATION } from './workbook-parts'
import { worksheetXml } from './worksheet'

/** Streamed, because building a year's bookings in one go would stop the server for seconds. */
export async function* toWorkbook(sheets: Sheet[], rightToLeft: boolean): AsyncGenerator<Uint8Array> {
  const packed: Uint8Array[] = []
  const zip = new Zip((error, chunk) => {
    if (error) throw error
    packed.push(chunk)
  })

  async function* add(path: string, pieces: AsyncIterable<string> | string[]): AsyncGenerator<Uint8Array> {
    const file = new ZipDeflate(path, { level: 3 })
    zip.add(file)
    for await (const piece of pieces) {
      file.push(strToU8(piece))
      yield* packed.splice(0)
    }
    file.push(new Uint8Array(), true)
  }

  for (const [path, xml] of Object.entries(workbookParts(sheets.map(({ title }) => title))))
    yield* add(path, [XML_DECLARATION + xml])
  for (const [index, sheet] of sheets.entries())
    yield* add(`xl/${worksheetPath(index)}`, worksheetXml(sheet, rightToLeft))
  zip.end()
  yield* packed
}
