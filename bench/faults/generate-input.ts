import type { Random } from '@/lib/demo/random'
import { addDays } from '@/lib/platform/time/dates'
import { OWNER } from '../support/almas'

export interface JsonSchema {
  type?: string
  enum?: unknown[]
  const?: unknown
  anyOf?: JsonSchema[]
  oneOf?: JsonSchema[]
  properties?: Record<string, JsonSchema>
  required?: string[]
  items?: JsonSchema
  minItems?: number
  minimum?: number
}

const ODD_VALUES: unknown[] = [
  ...[undefined, null, true, {}, [], [[]], [null], { toString: 1 }, Array(3000).fill(1)],
  ...[0, -1, 0.5, 2 ** 31, 2 ** 53, 1e308, '1e3', 'NaN'],
  ...[
    '',
    ' ',
    '\u0000',
    '\ud800',
    '__proto__',
    'x'.repeat(5000),
    "Sample' --%_\\",
    '<b>Sample</b>\r\n',
    '=1+1',
  ],
  ...['٠١٧١', '‮Sample', '👩‍🦰'.repeat(40), '2027-02-30', '0000-01-01', '9999-12-31', '24:00', '25:00'],
]

function plausibleText(name: string, random: Random): string {
  const today = new Date().toISOString().slice(0, 10)
  if (/date$|^from$|^to$|On$|^days$/i.test(name))
    return addDays(today, name === 'to' ? 20 : random.between(3, 19))
  if (/time$|^start$|^end$/i.test(name)) return /^end/.test(name) ? '19:00' : `${random.between(10, 17)}:00`
  if (/email|username/i.test(name)) return `sample${random.between(1, 1e6)}@example.org`
  if (/phone|whatsapp/i.test(name)) return '0171 3920001'
  if (/password/i.test(name)) return OWNER.password
  if (/url|image/i.test(name)) return '/art/hero.svg'
  return /slug/i.test(name) ? `sample-${random.between(1, 1e6)}` : 'A sample of some length'
}

/** A value that fits the schema and, going by its name, has a fair chance of being accepted. */
export function plausible(schema: JsonSchema, random: Random, name = ''): unknown {
  const [option] = schema.anyOf ?? schema.oneOf ?? []
  if (option) return plausible(option, random, name)
  if (schema.enum ?? schema.const) return schema.const ?? random.pick(schema.enum ?? [])
  if (schema.type === 'boolean') return random.chance(0.5)
  if (schema.type === 'integer' || schema.type === 'number' || /^id$|Id$|^service$/.test(name))
    return Math.max(schema.minimum ?? 0, random.between(1, 3))
  if (schema.type === 'array')
    return Array.from({ length: schema.minItems ?? 1 }, () => plausible(schema.items ?? {}, random, name))
  if (schema.type !== 'object') return plausibleText(name, random)
  const given = Object.entries(schema.properties ?? {}).filter(
    ([field]) =>
      schema.required?.includes(field) || random.chance(/^(service|phone|name)$/.test(field) ? 0.9 : 0.15),
  )
  return Object.fromEntries(given.map(([field, inner]) => [field, plausible(inner, random, field)]))
}

/** The value with one of its parts, at any depth, replaced by an odd one. */
export function spoiled(value: unknown, schema: JsonSchema, random: Random): unknown {
  if (typeof value !== 'object' || value === null || random.chance(0.05)) return random.pick(ODD_VALUES)
  if (Array.isArray(value)) return [spoiled(value[0], schema.items ?? {}, random), ...value.slice(1)]
  const field = random.pick([...Object.keys(schema.properties ?? {}), ...Object.keys(value), 'unknown'])
  return { ...value, [field]: spoiled(Reflect.get(value, field), schema.properties?.[field] ?? {}, random) }
}
