import type { NextRequest } from 'next/server'
import { assertEditsReadable, replyFor } from '@/lib/accounts/api-tokens/redaction'
import { isProgram } from '@/lib/accounts/permissions'
import { failureFor, withContactsFor } from '@/lib/accounts/scope/redaction'
import { assertOwn } from '@/lib/accounts/scope/server/own-records'
import { isAppError } from '@/lib/platform/http/errors'
import { IDEMPOTENCY_HEADER } from '@/lib/platform/http/headers'
import { callerLocale } from '@/lib/platform/http/server/caller'
import { errorReply } from '@/lib/platform/http/server/error-reply'
import { parseInput, readBody, readQuery } from '@/lib/platform/http/server/read-input'
import { answerOnce } from '@/lib/platform/http/server/replays'
import type { Locale } from '@/lib/platform/i18n/locales'
import { authorize } from './authorize'
import { isReplayed, requestIdentity } from './request-identity'
import { logRequest, type RequestFacts } from './request-log'
import type {
  Access,
  PathParams,
  RouteContext,
  RouteDefinition,
  RouteHandler,
  RouteInput,
} from './route-types'

function toResponse(result: unknown, status: number, headers: Headers): Response {
  if (result instanceof Response) return result
  if (result === undefined) return new Response(null, { status: 204, headers })
  return Response.json(result, { status, headers })
}

/** Makes a route handler: permission, anti-forgery, size limit, parsing, replays, error mapping and one log line. */
export function route<
  A extends Access,
  Params = undefined,
  Query = undefined,
  Body = undefined,
  Reply = void,
  SentParams = undefined,
  SentQuery = undefined,
  SentBody = undefined,
>(
  definition: RouteDefinition<A, Params, Query, Body, Reply> & RouteInput<SentParams, SentQuery, SentBody>,
): RouteHandler<NoInfer<{ params: SentParams; query: SentQuery; body: SentBody; reply: Reply }>> {
  /** The reply's language. Only a public call's `locale` counts: in a user's call it is a client's or the salon's. */
  function localeOf(request: NextRequest, body: unknown): Locale {
    return callerLocale(request, definition.access === 'public' ? body : undefined)
  }

  /** Runs the handler. A scoped call keeps to what its user may reach and read, and so does any call of a program. */
  async function run(context: RouteContext<A, Params, Query, Body>): Promise<Reply | Response> {
    const { scope } = definition
    const { user, params } = context
    if (user && isProgram(user)) {
      const result = await definition.handler(context)
      return result instanceof Response ? result : replyFor(user, result)
    }
    if (!scope || !user) return definition.handler(context)
    if (scope !== 'handler') await assertOwn(user, scope, (params as { id: number }).id)
    try {
      const result = await definition.handler(context)
      return result instanceof Response ? result : withContactsFor(user, result)
    } catch (error) {
      throw failureFor(user, error)
    }
  }

  async function respond(request: NextRequest, params: PathParams, facts: RequestFacts): Promise<Response> {
    let rawBody: unknown
    try {
      const now = new Date()
      const user = await authorize(request, definition, now, facts)
      if (definition.body) rawBody = await readBody(request, definition)
      if (user && isProgram(user) && request.method === 'PUT') assertEditsReadable(user, rawBody)
      const context = {
        params: definition.params && parseInput(definition.params, params),
        query: definition.query && parseInput(definition.query, readQuery(request.nextUrl)),
        body: definition.body && parseInput(definition.body, rawBody),
        user,
        locale: localeOf(request, rawBody),
        now,
        request,
        replyHeaders: new Headers({ 'Cache-Control': 'no-store' }),
      } as RouteContext<A, Params, Query, Body>
      const answer = async (): Promise<Response> =>
        toResponse(await run(context), definition.status ?? 200, context.replyHeaders)
      const key = request.headers.get(IDEMPOTENCY_HEADER)
      if (!key || !isReplayed(request.method, definition)) return await answer()
      const identity = await requestIdentity(request, definition, user, rawBody)
      return await answerOnce({ key, identity, now, isStreamed: Boolean(definition.replyType) }, answer)
    } catch (error) {
      if (isAppError(error)) facts.refusal = error.code
      return errorReply(error, localeOf(request, rawBody))
    }
  }

  async function handle(request: NextRequest, context: { params: Promise<PathParams> }): Promise<Response> {
    const startedAt = performance.now()
    const params = (await context.params) ?? {}
    const facts: RequestFacts = {}
    const response = await respond(request, params, facts)
    const ms = Math.round(performance.now() - startedAt)
    logRequest(request, params, { status: response.status, ms, ...facts })
    return response
  }

  return Object.assign(handle, { description: definition })
}
