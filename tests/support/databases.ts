// For tests that move a salon between databases. They stand on `useSalon()`.
import { readFileSync } from 'node:fs'
import { disconnect } from '@/lib/platform/db/engine'
import { read } from '@/lib/platform/db/read'
import { backgroundWrites } from './salon'
import { createStorage } from './storage'

const SCHEMA = readFileSync('prisma/schema.prisma', 'utf8')
const NAMES = [...SCHEMA.matchAll(/^model (\w+)/gm)].map(([, name]) => name)

/** Read from the schema's text, so that it owes nothing to the code under test. */
export const MODELS = [...SCHEMA.matchAll(/^model (\w+) \{\n(.*?)^\}/gms)].map(([, name, body]) => ({
  name,
  delegate: name[0].toLowerCase() + name.slice(1),
  fields: [...body.matchAll(/^ {2}(\w+) +(\w+)(.*)$/gm)]
    .filter(([, , type]) => !NAMES.includes(type))
    .map(([, field, type, rest]) => ({
      name: field,
      type,
      pointsAt: new RegExp(`^ {2}\\w+ +(\\w+).*fields: \\[${field}\\]`, 'm').exec(body)?.[1],
      isRequired: !rest.startsWith('?') && !rest.includes('@default'),
    })),
}))

/** PostgreSQL keeps neither the order of rows nor that of JSON's keys. */
function canonical(row) {
  return JSON.stringify(row, (_, value) => {
    if (ArrayBuffer.isView(value)) return Buffer.from(value).toString('hex')
    const isRecord = typeof value === 'object' && value !== null && !Array.isArray(value)
    return isRecord ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value
  })
}

/** Every row of every table as Prisma reads it, by the table's name. */
export async function everyTable() {
  const tables = {}
  for (const { name, delegate } of MODELS)
    tables[name] = (await read[delegate].findMany()).map(canonical).sort()
  return tables
}

/** Gives a test file `moveTo(options)`, which points the product at a new, empty storage and resolves to its variables. */
export function useOtherStorages() {
  const storages = []
  afterAll(() => Promise.all(storages.map((storage) => storage.remove())))
  return async function moveTo(options) {
    await backgroundWrites()
    await disconnect()
    const storage = await createStorage(options)
    storages.push(storage)
    Object.assign(process.env, storage.env)
    delete globalThis[Symbol.for('almas.shared')]
    return storage.env
  }
}
