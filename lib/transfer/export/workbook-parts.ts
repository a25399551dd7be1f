export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
const SCHEMAS = 'http://schemas.openxmlformats.org'
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`
export const SPREADSHEET_NAMESPACE = `${SCHEMAS}/spreadsheetml/2006/main`

/** The attributes of each style. `quotePrefix` keeps a text a text even when someone edits its cell. */
const LOOKS = {
  number: 'numFmtId="0" fontId="0"',
  heading: 'numFmtId="0" fontId="1" applyFont="1"',
  text: 'numFmtId="0" fontId="0" quotePrefix="1"',
  amount: 'numFmtId="4" fontId="0" applyNumberFormat="1"',
  date: 'numFmtId="164" fontId="0" applyNumberFormat="1"',
  time: 'numFmtId="165" fontId="0" applyNumberFormat="1"',
  dateTime: 'numFmtId="166" fontId="0" applyNumberFormat="1"',
}

export const STYLES = Object.fromEntries(Object.keys(LOOKS).map((name, index) => [name, index])) as Record<
  keyof typeof LOOKS,
  number
>

const FONT = '<sz val="11"/><name val="Calibri"/>'
const STYLE_SHEET = [
  `<styleSheet xmlns="${SPREADSHEET_NAMESPACE}"><numFmts count="3">`,
  '<numFmt numFmtId="164" formatCode="dd\\.mm\\.yyyy"/><numFmt numFmtId="165" formatCode="hh:mm"/>',
  '<numFmt numFmtId="166" formatCode="dd\\.mm\\.yyyy hh:mm"/></numFmts>',
  `<fonts count="2"><font>${FONT}</font><font><b/>${FONT}</font></fonts>`,
  '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
  '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
  `<cellXfs count="${Object.keys(LOOKS).length}">`,
  ...Object.values(LOOKS).map((look) => `<xf ${look} fillId="0" borderId="0" xfId="0"/>`),
  '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
].join('')

/** A workbook spells what XML cannot hold as _xHHHH_, so the underscore of a text that looks like that needs it too. */
export function escapeXml(text: string): string {
  return text
    .replace(
      /[\0-\x08\x0B-\x1F\uFFFE\uFFFF]|_(?=x[\da-f]{4}_)/gi,
      (unfit) => `_x${unfit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replace(/[<>&"]/g, (markup) => `&#${markup.charCodeAt(0)};`)
}

export function worksheetPath(index: number): string {
  return `worksheets/sheet${index + 1}.xml`
}

function relationships(targets: [type: string, path: string][]): string {
  const entries = targets.map(
    ([type, path], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${type}" Target="${path}"/>`,
  )
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join('')}</Relationships>`
}

/** Every file of a workbook but its sheets, by path. */
export function workbookParts(titles: string[]): Record<string, string> {
  const members: [string, string][] = [
    ...titles.map((_, index): [string, string] => ['worksheet', worksheetPath(index)]),
    ['styles', 'styles.xml'],
  ]
  const types = [['sheet.main', 'workbook.xml'], ...members].map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`,
  )
  const sheets = titles.map(
    (title, index) => `<sheet name="${escapeXml(title)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  )
  return {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
    '_rels/.rels': relationships([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook xmlns="${SPREADSHEET_NAMESPACE}" xmlns:r="${RELATIONSHIPS}"><bookViews><workbookView/></bookViews><sheets>${sheets.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships(members),
    'xl/styles.xml': STYLE_SHEET,
  }
}
