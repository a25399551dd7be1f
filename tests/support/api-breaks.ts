// Compares two OpenAPI documents. `way` is 'in' for what a caller sends and 'out' for what it is sent.

const SCALARS = ['string', 'number', 'integer', 'boolean']

/** The alternatives that a schema allows, each with one type or, if it allows anything, none. */
function variantsOf(schema = {}) {
  if (schema.$ref || schema.allOf) throw new Error('The comparison cannot read $ref or allOf in a schema.')
  const union = schema.anyOf ?? schema.oneOf
  if (union) return union.flatMap((member) => variantsOf(member))
  return [schema.type].flat().map((type) => ({ ...schema, type }))
}

const valuesOf = (variant) => variant.enum ?? ('const' in variant ? [variant.const] : undefined)
const covers = (wide, narrow) => !wide || wide === narrow || (wide === 'number' && narrow === 'integer')
const typesOf = (variants) => [...new Set(variants.map(({ type }) => type ?? 'anything'))].join(' or ')

function valueBreaks(old, candidates, way, at) {
  if (!candidates.every(valuesOf)) return []
  if (!valuesOf(old)) return way === 'in' ? [`${at} accepts only listed values`] : []
  const values = candidates.flatMap(valuesOf)
  return valuesOf(old).flatMap((value) => (values.includes(value) ? [] : `${at} lost the value ${value}`))
}

function memberBreaks(old, next, way, at) {
  const [wasRequired, isRequired] = [old.required ?? [], next.required ?? []]
  const properties = Object.entries(old.properties ?? {}).flatMap(([name, schema]) => {
    if (!next.properties?.[name]) return `${at}.${name} is gone`
    if (way === 'out' && wasRequired.includes(name) && !isRequired.includes(name))
      return `${at}.${name} became optional`
    return schemaBreaks(schema, next.properties[name], way, `${at}.${name}`)
  })
  const demanded = way === 'in' ? isRequired.filter((name) => !wasRequired.includes(name)) : []
  const inner = (before, after, label) => (before ? schemaBreaks(before, after || {}, way, at + label) : [])
  return [
    ...properties,
    ...demanded.map((name) => `${at}.${name} became required`),
    ...inner(old.items, next.items, '[]'),
    ...(old.prefixItems ?? []).flatMap((item, n) =>
      inner(item, next.prefixItems?.[n] ?? next.items, `[${n}]`),
    ),
    ...inner(old.additionalProperties, next.additionalProperties, '.*'),
    ...inner(old.propertyNames, next.propertyNames, ' (keys)'),
  ]
}

function schemaBreaks(oldSchema, nextSchema, way, at) {
  const [olds, nexts] = [variantsOf(oldSchema), variantsOf(nextSchema)]
  const fits = (old, next) => (way === 'in' ? covers(next.type, old.type) : covers(old.type, next.type))
  // A reply may stop being null, and a request may take more types than before.
  const kept = olds.filter(({ type }) => way === 'in' || type !== 'null' || olds.length === 1)
  const isLost = kept.some((old) => !nexts.some((next) => fits(old, next)))
  const isWidened = way === 'out' && nexts.some((next) => !olds.some((old) => fits(old, next)))
  if (isLost || isWidened) return [`${at} changed from ${typesOf(olds)} to ${typesOf(nexts)}`]

  return kept.flatMap((old) => {
    const candidates = nexts.filter((next) => fits(old, next))
    if (SCALARS.includes(old.type)) return valueBreaks(old, candidates, way, at)
    const outcomes = candidates.map((next) => (next.type ? memberBreaks(old, next, way, at) : []))
    // A reply of one shape promised that shape every time. Otherwise the closest alternative is the successor.
    const wasOnlyShape = olds.filter(({ type }) => type === old.type).length === 1
    return way === 'out' && wasOnlyShape ? outcomes.flat() : outcomes.sort((a, b) => a.length - b.length)[0]
  })
}

function contentBreaks(old = {}, next = {}, way, at) {
  return Object.entries(old).flatMap(([type, { schema }]) =>
    next[type] ? schemaBreaks(schema, next[type].schema, way, at) : `${at} as ${type} is gone`,
  )
}

function requestBreaks(old, next) {
  const asObject = ({ parameters = [] }) => ({
    properties: Object.fromEntries(parameters.map((each) => [`${each.in}.${each.name}`, each.schema])),
    required: parameters.filter(({ required }) => required).map((each) => `${each.in}.${each.name}`),
  })
  // Callers of a call without a body send none.
  const needsBody = next.requestBody?.required && !old.requestBody?.required
  return [
    ...memberBreaks(asObject(old), asObject(next), 'in', 'parameters'),
    ...contentBreaks(old.requestBody?.content, next.requestBody?.content, 'in', 'body'),
    ...(needsBody ? ['body became required'] : []),
  ]
}

function replyBreaks(old, next) {
  const successes = Object.entries(old.responses).filter(([status]) => status.startsWith('2'))
  return successes.flatMap(([status, { content, headers = {} }]) => {
    const reply = next.responses[status]
    if (!reply) return `reply ${status} is gone`
    const lostHeaders = Object.keys(headers).filter((name) => !reply.headers?.[name])
    return [
      ...lostHeaders.map((name) => `reply header ${name} is gone`),
      ...contentBreaks(content, reply.content, 'out', 'reply'),
    ]
  })
}

/** `security` is the same for staff and admins. Only the description's last sentence tells them apart. */
function admitsStaff({ description }) {
  return /staff|anyone/i.test(description.split('. ').at(-1))
}

function accessBreaks(old, next) {
  const waysIn = ({ security }) => (security?.length ? security.map(Object.keys) : [[]])
  const isEnough = (held) => waysIn(next).some((needed) => needed.every((scheme) => held.includes(scheme)))
  return [
    ...(waysIn(old).every(isEnough) ? [] : ['security is stricter']),
    ...(admitsStaff(old) && !admitsStaff(next) ? ['staff are shut out'] : []),
  ]
}

/** Each way in which a caller written against the released document could fail with the current one. */
export function apiBreaks(released, current) {
  const calls = Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const next = current.paths[path]?.[method]
      const breaks = next
        ? [...accessBreaks(old, next), ...requestBreaks(old, next), ...replyBreaks(old, next)]
        : ['the call is gone']
      return breaks.map((text) => `${method.toUpperCase()} ${path}: ${text}`)
    }),
  )
  const errorOf = ({ components }) => components.schemas.Error
  return [...calls, ...schemaBreaks(errorOf(released), errorOf(current), 'out', 'Error')]
}
