import type { NextRequest } from 'next/server'
import { findProgram, type Program, readApiToken } from '@/lib/accounts/api-tokens/server/find-program'
import { mayEnter, type Permission } from '@/lib/accounts/permissions'
import { IDLE_LOCK } from '@/lib/accounts/sign-in/idle-lock'
import type { SignedInUser } from '@/lib/accounts/sign-in/schemas'
import { findSignIn } from '@/lib/accounts/sign-in/server/find-sign-in'
import { isXsrfToken } from '@/lib/accounts/sign-in/server/sign-in-cookies'
import { readSignInToken } from '@/lib/accounts/sign-in/session-cookie'
import { AppError } from '@/lib/platform/http/errors'
import { BACKGROUND_HEADER, XSRF_HEADER } from '@/lib/platform/http/headers'
import { phrase } from '@/lib/platform/i18n/phrase'
import { publicUrl } from '@/lib/platform/runtime/environment'
import type { RequestFacts } from './request-log'
import type { RouteDescription } from './route-types'

/** Whether a browser sent the request for another site's page. A program sends neither header, and passes. */
function isForeign({ headers }: Request): boolean {
  const site = headers.get('sec-fetch-site')
  if (site) return site === 'cross-site' || site === 'same-site'

  // Older browsers, and all of them on plain HTTP, name only the origin.
  const origin = headers.get('origin')
  if (!origin) return false
  const ownHosts = [new URL(publicUrl()).host, headers.get('host'), headers.get('x-forwarded-host')]
  return !URL.canParse(origin) || !ownHosts.includes(new URL(origin).host)
}

/** A browser never adds a token by itself, so no forgery needs checking, and any cookie is ignored. */
async function authorizeProgram(
  token: string,
  access: 'optional' | Permission,
  now: Date,
  facts: RequestFacts,
): Promise<Program> {
  const program = await findProgram(token, now)
  if (!program) throw new AppError('unauthenticated', { message: phrase('programs.errors.unknownToken') })
  facts.apiToken = program.tokenId
  if (access === 'optional' || !mayEnter(program, access, false)) throw new AppError('forbidden')
  return program
}

/** Finds the caller and checks her rights. It notes her in `facts` first, so that the log can say who was refused. */
export async function authorize(
  request: NextRequest,
  { access, scope, worksWhileLocked }: RouteDescription,
  now: Date,
  facts: RequestFacts,
): Promise<SignedInUser | Program | null> {
  const apiToken = readApiToken(request.headers)
  if (apiToken && access !== 'public') return authorizeProgram(apiToken, access, now, facts)

  const isWrite = !['GET', 'HEAD'].includes(request.method)
  // Refuse another site's page even where no anti-forgery token is needed: to book, sign in or start a download.
  if ((isWrite || access !== 'public') && isForeign(request)) throw new AppError('anti_forgery')
  if (access === 'public') return null

  const token = await readSignInToken(request.cookies)
  const user =
    token && (await findSignIn(token, now, { isActivity: !request.headers.has(BACKGROUND_HEADER) }))
  if (!user) {
    if (access === 'optional') return null
    throw new AppError('unauthenticated')
  }
  facts.user = user.id
  const { lockId } = user.signIn
  if (lockId && !worksWhileLocked)
    throw new AppError('locked', { details: lockId === IDLE_LOCK ? { isIdle: true } : {} })
  if (access !== 'optional' && !mayEnter(user, access, Boolean(scope))) throw new AppError('forbidden')
  if (isWrite && !isXsrfToken(request.headers.get(XSRF_HEADER), token)) throw new AppError('anti_forgery')
  return user
}
