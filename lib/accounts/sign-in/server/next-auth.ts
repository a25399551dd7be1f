import NextAuth, { type NextAuthOptions, type Session } from 'next-auth'
import Credentials from 'next-auth/providers/credentials'
import { NextRequest } from 'next/server'
import { z } from 'zod'
import { AppError, isAppError } from '@/lib/platform/http/errors'
import {
  DEFAULT_MAX_BODY_BYTES,
  parseInput,
  parseJson,
  readBytes,
} from '@/lib/platform/http/server/read-input'
import { describeFailure, log } from '@/lib/platform/runtime/log'
import { LOGIN_PATH, safeRedirect } from '../paths'
import { loginRequest } from '../schemas'
import { unseal } from '../session-cookie'
import { checkCredentials } from './check-credentials'
import { endSignIn } from './end-sign-in'
import { findSignIn } from './find-sign-in'
import { presentCurrentUser } from './present-user'
import { setCompanionCookies } from './sign-in-cookies'
import { ABSOLUTE_LIMIT_MS } from './sign-in-expiry'
import type { NewSignIn } from './start-sign-in'

/** The NextAuth calls that are let through. It would answer others with plain text, some with a 500. */
const CALLS: Record<string, string[]> = {
  GET: ['providers', 'session', 'csrf', 'signin', 'signin/credentials', 'signout', 'error'],
  POST: ['session', 'signin/credentials', 'signout', 'callback/credentials'],
}
const jsonForm = z.looseObject({ csrfToken: z.string().optional(), callbackUrl: z.string().optional() })

function authOptions(
  request: NextRequest,
  now: Date,
  onSignIn: (signIn: NewSignIn) => void,
): NextAuthOptions {
  async function authorize(credentials: unknown): Promise<{ id: string } | null> {
    try {
      const signIn = await checkCredentials(parseInput(loginRequest, credentials), request, now)
      onSignIn(signIn)
      // NextAuth seals this id into its cookie as `sub`.
      return { id: signIn.token }
    } catch (error) {
      // NextAuth puts a thrown message into a URL, so it gets a bare code.
      if (!isAppError(error)) log().error({ failure: describeFailure(error) }, 'sign-in failed')
      else if (error.code === 'rate_limited') log().info({ refusal: error.code }, 'next-auth')
      else return null
      throw new Error(isAppError(error) ? error.code : 'unavailable')
    }
  }

  return {
    providers: [
      Credentials({ credentials: { username: {}, password: { type: 'password' }, code: {} }, authorize }),
    ],
    session: { strategy: 'jwt', maxAge: ABSOLUTE_LIMIT_MS / 1000 },
    jwt: { decode: unseal },
    pages: { signIn: LOGIN_PATH, error: LOGIN_PATH },
    callbacks: {
      redirect: ({ url, baseUrl }) =>
        baseUrl + safeRedirect(url.startsWith(baseUrl) ? url.slice(baseUrl.length) : url),
      async session({ session, token }) {
        const user = token.sub && (await findSignIn(token.sub, now, { isActivity: false }))
        return (user && !user.signIn.lockId ? { ...session, user: presentCurrentUser(user) } : {}) as Session
      },
    },
    events: { signOut: ({ token }) => (token?.sub ? endSignIn(token.sub) : undefined) },
    logger: { error: (code) => log().warn({ code }, 'next-auth') },
  }
}

/** Serves NextAuth's own routes. It checks the body first, and adds our other cookies after a sign-in. */
export async function answerWithNextAuth(
  request: NextRequest,
  nextauth: string[],
  now: Date,
): Promise<Response> {
  const { url, method, headers } = request
  if (!CALLS[method]?.includes(nextauth.join('/'))) throw new AppError('not_found')
  const body = method === 'POST' ? await readBytes(request, DEFAULT_MAX_BODY_BYTES) : undefined
  if (body && headers.get('content-type')?.includes('application/json')) parseInput(jsonForm, parseJson(body))
  const signIns: NewSignIn[] = []
  const options = authOptions(request, now, (signIn) => signIns.push(signIn))
  const context = { params: Promise.resolve({ nextauth }) }
  const response = (await NextAuth(
    new NextRequest(url, { method, headers, body }),
    context,
    options,
  )) as Response
  for (const signIn of signIns) setCompanionCookies(response.headers, signIn)
  return response
}
