import type { NextRequest } from 'next/server'
import type { ErrorCode } from '@/lib/platform/http/errors'
import { log } from '@/lib/platform/runtime/log'
import type { PathParams } from './route-types'

/** What becomes known of a request as it runs. Callers are named by id alone, so the log holds no name. */
export interface RequestFacts {
  user?: number
  apiToken?: number
  refusal?: ErrorCode
}

/** The request's path for the log, with `{name}` for each parameter, as a value may be a token or typed text. */
function routePattern(request: NextRequest, params: PathParams): string {
  const segments = request.nextUrl.pathname.split('/')
  const named = Object.entries(params).reduce((parts, [name, value = []]) => {
    if (Array.isArray(value)) return [...parts.slice(0, parts.length - value.length), `{${name}}`]
    return parts.map((part) => (part === value || part === encodeURIComponent(value) ? `{${name}}` : part))
  }, segments)
  return named.join('/')
}

export function logRequest(
  request: NextRequest,
  params: PathParams,
  outcome: RequestFacts & { status: number; ms: number },
): void {
  log().info({ method: request.method, route: routePattern(request, params), ...outcome }, 'request')
}
