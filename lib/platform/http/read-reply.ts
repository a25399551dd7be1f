import { ApiError } from './api-error'

const WORDING = {
  public: {
    error: (status: number) => `API error: ${status}`,
    html: (status: number) => `API returned HTML instead of JSON. Status: ${status}`,
    invalid: (endpoint: string) => `Invalid JSON response from API: ${endpoint}`,
  },
  admin: {
    error: (status: number) => `Admin API error: ${status}`,
    html: (status: number) =>
      `Admin API returned HTML instead of JSON. Status: ${status}. This points to a routing or authentication problem.`,
    invalid: () => 'Invalid JSON response from Admin API',
  },
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The reply's JSON, or an ApiError that says what came instead. 204 gives an empty object. */
export function readReply(
  response: Response,
  text: string,
  endpoint: string,
  api: keyof typeof WORDING,
): unknown {
  const { status, ok, headers } = response
  const wording = WORDING[api]
  if (status === 204) return {}
  if (headers.get('content-type')?.includes('text/html') || /^\s*<(!doctype|html)/i.test(text)) {
    throw new ApiError(wording.html(status), status, endpoint, text)
  }
  const body = parseJson(text)
  if (body === undefined) {
    if (ok) throw new ApiError(wording.invalid(endpoint), 0, endpoint, text)
    throw new ApiError(`${wording.error(status)}. ${text.slice(0, 100)}`.trim(), status, endpoint, text)
  }
  if (ok) return body
  const message = (body as { message?: unknown } | null)?.message
  throw new ApiError(
    typeof message === 'string' && message ? message : wording.error(status),
    status,
    endpoint,
    body,
  )
}
