import { readFileSync } from 'node:fs'
import { COLUMNS, columnsThatAre } from '../support/personal-columns'

const MODELS = [...readFileSync('prisma/schema.prisma', 'utf8').matchAll(/^model (\w+) \{([^]*?)^\}/gm)]

it('every table and text column is classified as personal or not', () => {
  const textColumns = MODELS.flatMap(([, table, body]) =>
    [...body.matchAll(/^ +(\w+) +(?:String|Json|Bytes)\b/gm)].map(([, column]) => `${table}.${column}`),
  )
  expect(Object.keys(COLUMNS).sort()).toEqual(MODELS.map(([, table]) => table).sort())
  expect(columnsThatAre('erased', 'restricted', 'other')).toEqual(textColumns.sort())
})
