import { openApiDocument } from '@/lib/api/server/openapi'
import { apiBreaks } from '../support/api-breaks'
import { COMPLETE_RELEASES, unzipFrozen } from '../support/frozen'
import { loadRoute, ROUTES } from '../support/routes'

/** The product finds its routes with the bundler's `import.meta.glob`, which Jest lacks. */
jest.mock('@/app/api/described-calls', () => ({}))

async function currentDocument() {
  const calls = []
  for (const pattern of ROUTES) {
    const path = pattern.replace(/\[(\w+)\]/g, '{$1}')
    for (const [method, { description }] of Object.entries(await loadRoute(pattern)))
      calls.push({ ...description, method, path })
  }
  return JSON.parse(JSON.stringify(openApiDocument(calls)))
}

it.each(COMPLETE_RELEASES)('the API still offers all that it did in %s', async (release) => {
  const released = JSON.parse(unzipFrozen(release, 'openapi.json'))
  expect(Object.keys(released.paths)).toContain('/api/booking')
  expect(apiBreaks(released, await currentDocument())).toEqual([])
})

describe('the comparison', () => {
  const text = () => ({ type: 'string' })
  const object = (properties, required = Object.keys(properties)) => ({
    type: 'object',
    properties,
    required,
  })
  const json = (schema) => ({ content: { 'application/json': { schema } } })
  const kind = (name) => ({ type: 'string', const: name })

  /** A small document, with names for its parts. */
  function sample() {
    const status = { type: 'string', enum: ['open', 'done'] }
    const body = object({ status, note: { anyOf: [text(), { type: 'null' }] }, n: { type: 'integer' } }, [
      'n',
    ])
    const block = object({ kind: kind('block'), blockId: { type: 'integer' } })
    const conflicts = { oneOf: [object({ kind: kind('closed') }), block] }
    const day = object({ start: text() })
    const reply = object({
      name: text(),
      conflicts: { type: 'array', items: conflicts },
      days: { type: 'object', additionalProperties: day },
    })
    const call = {
      description: 'A sample. Staff and admins.',
      security: [{ signIn: [] }],
      parameters: [{ name: 'date', in: 'query', required: false, schema: text() }],
      requestBody: { required: true, ...json(body) },
      responses: { 200: { headers: { Total: {} }, ...json(reply) } },
    }
    const open = { description: 'Anyone.', security: [], responses: { 204: {} } }
    const error = object({ code: text() })
    const methods = { put: call, post: open }
    const document = { paths: { '/a': methods }, components: { schemas: { Error: error } } }
    return { document, methods, call, open, body, status, reply, conflicts, block, day, error }
  }

  function breaksAfter(mutate) {
    const changed = sample()
    mutate(changed)
    return apiBreaks(sample().document, changed.document)
  }

  it.each([
    ['PUT /a: the call is gone', ({ methods }) => delete methods.put],
    ['query.date is gone', ({ call }) => call.parameters.pop()],
    ['query.date became required', ({ call }) => (call.parameters[0].required = true)],
    ['query.date changed from string to integer', ({ call }) => (call.parameters[0].schema.type = 'integer')],
    [
      'query.to became required',
      ({ call }) => call.parameters.push({ name: 'to', in: 'query', required: true }),
    ],
    ['body.note is gone', ({ body }) => delete body.properties.note],
    ['body.note became required', ({ body }) => body.required.push('note')],
    ['body.note changed from string or null to string', ({ body }) => (body.properties.note = text())],
    ['body.note accepts only listed values', ({ body }) => (body.properties.note.anyOf[0].enum = ['a'])],
    ['body.status lost the value done', ({ status }) => status.enum.pop()],
    ['body as application/json is gone', ({ call }) => delete call.requestBody],
    ['body became required', ({ open, call }) => (open.requestBody = call.requestBody)],
    ['reply 200 is gone', ({ call }) => (call.responses = { 201: call.responses[200] })],
    ['reply header Total is gone', ({ call }) => delete call.responses[200].headers],
    ['reply.name is gone', ({ reply }) => delete reply.properties.name],
    ['reply.name became optional', ({ reply }) => reply.required.shift()],
    [
      'reply.name changed from string to string or null',
      ({ reply }) => (reply.properties.name.type = ['string', 'null']),
    ],
    ['reply.conflicts[].blockId is gone', ({ block }) => delete block.properties.blockId],
    ['blockId changed from integer to number', ({ block }) => (block.properties.blockId.type = 'number')],
    ['reply.conflicts[].kind lost the value closed', ({ conflicts }) => conflicts.oneOf.shift()],
    ['reply.days.*.start is gone', ({ day }) => delete day.properties.start],
    [
      'reply.days.*.start is gone',
      ({ reply, day }) => (reply.properties.days.additionalProperties = { anyOf: [day, object({})] }),
    ],
    ['Error.code is gone', ({ error }) => delete error.properties.code],
    ['POST /a: security is stricter', ({ open }) => (open.security = [{ signIn: [] }])],
    ['PUT /a: security is stricter', ({ call }) => (call.security[0].antiForgery = [])],
    ['staff are shut out', ({ call }) => (call.description = 'For staff lists. Admins.')],
  ])('reports that %s', (message, mutate) => {
    expect(breaksAfter(mutate)).toEqual([expect.stringContaining(message)])
  })

  it('lets additions and looser demands pass', () => {
    const breaks = breaksAfter(({ methods, call, open, body, status, reply, conflicts, block }) => {
      methods.get = open
      call.security.push({ token: [] })
      call.parameters.push({ name: 'to', in: 'query', required: false, schema: text() })
      Object.assign(body, { required: [] }).properties.extra = text()
      body.properties.n.type = ['number', 'null']
      status.enum.push('new')
      reply.properties.extra = block.properties.extra = text()
      reply.required.push('extra')
      conflicts.oneOf.unshift(object({ kind: kind('holiday') }))
    })
    expect(breaks).toEqual([])
  })
})
