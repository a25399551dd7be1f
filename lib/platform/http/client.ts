import { ApiError } from './api-error'
import { IDEMPOTENCY_HEADER, XSRF_COOKIE, XSRF_HEADER } from './headers'
import { readReply } from './read-reply'

const RETRIED_STATUSES = [408, 429, 500, 502, 503, 504]
const MAX_RETRIES = 3
const DEFAULT_RETRY_DELAY_MS = 1000
const RETRY_DELAY_FACTOR = 1.5
/** A phone that has lost its signal may never report it. */
const TIMEOUT_MS = 30_000
const UPLOAD_TIMEOUT_MS = 180_000

export interface RequestOptions {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE'
  query?: Record<string, string | number | null | undefined>
  /** Sent as JSON, unless it is a FormData. */
  body?: unknown
  headers?: Record<string, string>
  /** 0 to 3. A POST without an Idempotency-Key is never sent twice. */
  retries?: number
  retryDelay?: number
  timeoutMs?: number
  /** For a reply that is used while it arrives. Gives the JSON that counts as the reply. */
  readText?(response: Response): Promise<string>
}

export interface Reply<T> {
  data: T
  headers: Headers
}

export function endpointOf(path: string, query: RequestOptions['query'] = {}): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? '') !== '')
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()
  return `/api${path}${search && `?${search}`}`
}

function requestInit({ method = 'GET', body, headers, timeoutMs }: RequestOptions): RequestInit {
  const isForm = body instanceof FormData
  const xsrfToken = new RegExp(`(?:^|; )${XSRF_COOKIE}=([^;]+)`).exec(document.cookie)?.[1]
  return {
    method,
    credentials: 'include',
    signal: AbortSignal.timeout(timeoutMs ?? (isForm ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS)),
    body: isForm ? body : JSON.stringify(body),
    headers: {
      Accept: 'application/json',
      'Accept-Language': document.documentElement.lang,
      ...(!isForm && { 'Content-Type': 'application/json' }),
      ...(xsrfToken && { [XSRF_HEADER]: xsrfToken }),
      ...headers,
    },
  }
}

async function exchange(
  endpoint: string,
  options: RequestOptions,
): Promise<{ response: Response; text: string } | null> {
  try {
    const response = await fetch(endpoint, requestInit(options))
    return { response, text: await (options.readText?.(response) ?? response.text()) }
  } catch {
    return null
  }
}

/** Calls `/api{path}`, and tries again after a lost reply or a status that may pass. */
export async function send<T>(path: string, options: RequestOptions = {}): Promise<Reply<T>> {
  const endpoint = endpointOf(path, options.query)
  const isRepeatable = options.method !== 'POST' || IDEMPOTENCY_HEADER in (options.headers ?? {})
  const retries = isRepeatable ? Math.min(options.retries ?? 0, MAX_RETRIES) : 0

  for (let attempt = 0; ; attempt++) {
    const result = await exchange(endpoint, options)
    const mayPass = !result || RETRIED_STATUSES.includes(result.response.status)
    if (!mayPass || attempt >= retries) {
      if (!result) throw new ApiError(`No reply from API: ${endpoint}`, 0, endpoint)
      const data = readReply(
        result.response,
        result.text,
        endpoint,
        path.startsWith('/admin/') ? 'admin' : 'public',
      )
      return { data: data as T, headers: result.response.headers }
    }
    const delay = (options.retryDelay ?? DEFAULT_RETRY_DELAY_MS) * RETRY_DELAY_FACTOR ** attempt
    await new Promise((resume) => setTimeout(resume, delay))
  }
}

export async function request<T>(path: string, options?: RequestOptions): Promise<T> {
  return (await send<T>(path, options)).data
}
