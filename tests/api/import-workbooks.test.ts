import { type BookType, CFB, utils, type WorkSheet, write } from '@e965/xlsx'
import { strToU8, zipSync } from 'fflate'
import { unpack } from '@/lib/transfer/import/server/read/grid'
import { readWorkbook } from '@/lib/transfer/import/server/read/read-workbook'
import { previewFile } from '../support/import-runs'
import { useSalon } from '../support/salon'

useSalon()

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const HEADINGS = ['Datum', 'Uhrzeit', 'Name', 'Behandlung', 'Dauer']

function text(value: string): string {
  return `<c t="inlineStr"><is><t>${value}</t></is></c>`
}

/** Writes an xlsx by hand, since no library writes these oddities. Style 1 is a date and style 2 a time. */
function xlsx(rows: string[], { properties = '', merges = '' } = {}): Uint8Array {
  const relation = (id: string, type: string, target: string): string =>
    `<Relationship Id="${id}" Type="${OFFICE}/${type}" Target="${target}"/>`
  const part = (name: string, type: string): string =>
    `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`
  const files = {
    '[Content_Types].xml': `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">${part('workbook', 'sheet.main')}${part('styles', 'styles')}${part('worksheets/sheet1', 'worksheet')}${part('chartsheets/sheet1', 'chartsheet')}</Types>`,
    'xl/workbook.xml': `<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="${OFFICE}"><workbookPr ${properties}/><sheets><sheet name="Diagramm" sheetId="2" r:id="chart"/><sheet name="Liste" sheetId="1" r:id="list"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${relation('list', 'worksheet', 'worksheets/sheet1.xml')}${relation('chart', 'chartsheet', 'chartsheets/sheet1.xml')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="20"/></cellXfs></styleSheet>',
    'xl/chartsheets/sheet1.xml': '<chartsheet/>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows.map((cells, at) => `<row r="${at + 1}">${cells}</row>`).join('')}</sheetData>${merges}</worksheet>`,
  }
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])))
}

function bookings(starts: string[], options?: Parameters<typeof xlsx>[1]): Uint8Array {
  const rest = `${text('Anna Berg')}${text('Foot care')}<c><v>45</v></c>`
  return xlsx([HEADINGS.map(text).join(''), ...starts.map((start) => start + rest)], options)
}

function written(sheet: WorkSheet, bookType: BookType): Buffer {
  return write(utils.book_new(sheet), { type: 'buffer', bookType })
}

async function startsIn(file: Uint8Array): Promise<string[]> {
  const { rows } = await previewFile('bookings', file)
  return rows.map(({ values }) => `${values.date} ${values.time}`)
}

it.each([
  ['the 1904 calendar', '<c s="1"><v>44959</v></c><c s="2"><v>0.4375</v></c>', 'date1904="true"'],
  ['ISO cells', '<c s="1" t="d"><v>2027-02-03</v></c><c s="2" t="d"><v>10:30:00</v></c>', ''],
  ['an ISO cell with both', '<c s="1" t="d"><v>2027-02-03T10:30:00</v></c><c></c>', ''],
])("reads a start in %s, and passes over a chart's sheet", async (_, start, properties) => {
  expect(await startsIn(bookings([start], { properties }))).toEqual(['2027-02-03 10:30'])
})

it('gives a merged date to each of its rows', async () => {
  const merges = '<mergeCells><mergeCell ref="A2:A900000"/></mergeCells>'
  const file = bookings([text('3.2.2027') + text('10:30'), `<c></c>${text('12:00')}`], { merges })
  expect(await startsIn(file)).toEqual(['2027-02-03 10:30', '2027-02-03 12:00'])
})

it('passes an error cell on as its text', async () => {
  const errors = ['#N/A', '#REF!', '#NAME?', '#SPILL!'].map((error) => `<c t="e"><v>${error}</v></c>`)
  const sheets = await readWorkbook({ bytes: xlsx([errors.join('')]), isArchive: true })
  expect(sheets.flatMap(({ lines }) => lines.flatMap((line) => unpack(line).cells))).toEqual([
    '#N/A',
    '#REF!',
    '#NAME?',
    '#VALUE!',
  ])
})

it.each(['xls', 'ods'] as const)('reads an %s file', async (bookType) => {
  const start = [
    { t: 'n', v: 46421, z: 'm/d/yy' },
    { t: 'n', v: 0.4375, z: 'h:mm' },
  ]
  const sheet = utils.aoa_to_sheet([HEADINGS, [...start, 'İpek ليلى', 'Fußpflege', 45]])
  expect((await previewFile('bookings', written(sheet, bookType))).rows).toMatchObject([
    { values: { date: '2027-02-03', time: '10:30', name: 'İpek ليلى', service: 'Fußpflege', duration: 45 } },
  ])
})

it('says that a workbook has a password', async () => {
  const lockedXlsx = CFB.utils.cfb_new()
  CFB.utils.cfb_add(lockedXlsx, '/EncryptedPackage', Buffer.alloc(64))
  const lockedOds = {
    'content.xml': strToU8('x'),
    'META-INF/manifest.xml': strToU8('<manifest:encryption-data manifest:checksum="x">'),
  }
  const files = [
    CFB.write(lockedXlsx, { type: 'buffer' }),
    zipSync(lockedOds),
    zipSync({ 'encrypted-package': strToU8('x') }),
  ]
  for (const file of files) await expect(previewFile('clients', file)).rejects.toThrow('errors.password')
})

it("asks to unpack Google's archive of calendars", async () => {
  const archive = zipSync({ 'salon@example.org.ics': strToU8('BEGIN:VCALENDAR') })
  await expect(previewFile('bookings', archive)).rejects.toThrow('errors.archive')
})

it.each<BookType>(['xlsx', 'ods'])('warns on its row of a comment on a cell of an %s', async (type) => {
  const sheet = utils.aoa_to_sheet([['Name'], ['Anna Berg'], ['Mira Lang']])
  utils.cell_add_comment(sheet.A3, 'Diabetikerin')
  expect((await previewFile('clients', written(sheet, type))).rows).toMatchObject([
    { outcome: 'create', warnings: [] },
    { outcome: 'create', warnings: [expect.stringContaining('Diabetikerin')] },
  ])
})
