import type { Caller, Reply } from '../support/caller'
import type { JsonSchema } from './generate-input'

interface Operation {
  parameters: { name: string; in: string; required?: boolean; schema: JsonSchema }[]
  requestBody?: { content: Record<string, { schema: JsonSchema }> }
}

export interface Call {
  method: string
  path: string
  isMultipart: boolean
  /** An object of the parts `path`, `query`, `header` and `body` that the call has. */
  input: JsonSchema
}

type Fields = Record<string, unknown>

function inputOf({ parameters, requestBody }: Operation): JsonSchema {
  const properties: Record<string, JsonSchema> = {}
  for (const { name, in: place, required, schema } of parameters) {
    const part = (properties[place] ??= { type: 'object' })
    part.properties = { ...part.properties, [name]: schema }
    if (required) part.required = [...(part.required ?? []), name]
  }
  const [content] = Object.values(requestBody?.content ?? {})
  if (content) properties.body = content.schema
  return { type: 'object', properties, required: Object.keys(properties) }
}

export async function listCalls(caller: Caller): Promise<Call[]> {
  const { paths } = await caller.json<{ paths: Record<string, Record<string, Operation>> }>(
    'GET',
    '/api/openapi.json',
  )
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({
      method: method.toUpperCase(),
      path,
      isMultipart: 'multipart/form-data' in (operation.requestBody?.content ?? {}),
      input: inputOf(operation),
    })),
  )
}

function asTexts(part: unknown): [string, string][] {
  const fields = typeof part === 'object' && !Array.isArray(part) ? Object.entries(part ?? {}) : []
  return fields
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [
      name,
      typeof value === 'string' ? value.toWellFormed() : JSON.stringify(value).slice(0, 2000),
    ])
}

export async function sendCall(caller: Caller, call: Call, input: unknown): Promise<Reply> {
  const { path, query, header, body } = (input ?? {}) as Fields
  const params = new Map(asTexts(path))
  const address = call.path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(params.get(name)?.slice(0, 500) || '-'),
  )
  const url = `${address}?${new URLSearchParams(asTexts(query))}`
  const headers = Object.fromEntries(asTexts(header).map(([name, text]) => [name, encodeURIComponent(text)]))
  if (!call.input.properties?.body) return caller.send(call.method, url, undefined, headers)
  if (!call.isMultipart)
    return caller.send(call.method, url, Buffer.from(JSON.stringify(body) ?? '{'), headers)

  const form = new FormData()
  for (const [name, text] of asTexts(body))
    form.set(name, /^(file|image|profileImage)$/.test(name) ? new Blob([text]) : text)
  const encoded = new Response(form)
  const type = { 'content-type': encoded.headers.get('content-type') ?? '' }
  return caller.send(call.method, url, Buffer.from(await encoded.arrayBuffer()), { ...headers, ...type })
}
