import type { z } from 'zod'
import { type Phrase, phrase } from '@/lib/platform/i18n/phrase'
import { issuePhrase } from '@/lib/platform/validation/issue-phrase'
import { AppError, fieldError } from '../errors'

export const DEFAULT_MAX_BODY_BYTES = 256 * 1024
const MAX_REPORTED_FIELDS = 50

export function parseInput<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, { error: issuePhrase })
  if (result.success) return result.data
  const fields: Record<string, Phrase> = {}
  for (const { path, message } of result.error.issues.slice(0, MAX_REPORTED_FIELDS)) {
    fields[path.join('.') || 'body'] ??= message as Phrase
  }
  throw new AppError('invalid', { fields })
}

/** An empty parameter counts as a missing one. */
export function readQuery(url: URL): Record<string, string> {
  return Object.fromEntries([...url.searchParams].filter(([, value]) => value !== ''))
}

/** Reads a body, and refuses one that exceeds the limit whatever its Content-Length claimed. */
export async function readBytes(request: Request, limit: number): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers.get('content-length')) > limit) throw new AppError('too_large')
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length
    if (size > limit) break
    chunks.push(chunk)
  }
  if (size <= limit) return Buffer.concat(chunks)
  // Discard the rest of the body as it comes. Left unread, it would stall the next request on this connection.
  request.body?.pipeTo(new WritableStream()).catch(() => undefined)
  throw new AppError('too_large')
}

async function parseForm(
  bytes: Buffer<ArrayBuffer>,
  contentType: string,
): Promise<Record<string, FormDataEntryValue>> {
  const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData()
  // A file input with nothing chosen still sends an empty part.
  return Object.fromEntries(
    [...form].filter(([, value]) => typeof value === 'string' || value.size > 0 || value.name),
  )
}

export function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    throw fieldError('body', phrase('validation.json'))
  }
}

export async function readBody(
  request: Request,
  route: { multipart?: boolean; maxBodyBytes?: number },
): Promise<unknown> {
  const bytes = await readBytes(request, route.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES)
  if (!route.multipart) return bytes.length === 0 ? {} : parseJson(bytes)
  return parseForm(bytes, request.headers.get('content-type') ?? '').catch(() => {
    throw fieldError('body', phrase('validation.multipart'))
  })
}
