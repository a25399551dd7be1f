import { decode, type JWT, type JWTDecodeParams } from 'next-auth/jwt'
import { publicUrl } from '@/lib/platform/runtime/environment'
import { authSecret } from '@/lib/platform/runtime/tokens'

/** NextAuth's own name, so that both ways of signing in set one cookie. */
export const SIGN_IN_COOKIE = 'next-auth.session-token'

const SEAL_HEADER = Buffer.from(JSON.stringify({ alg: 'dir', enc: 'A256GCM' })).toString('base64url')

export interface CookieJar {
  get(name: string): { value: string } | undefined
}

export function isHttps(): boolean {
  return publicUrl().startsWith('https:')
}

export function signInCookieName(): string {
  return `${isHttps() ? '__Secure-' : ''}${SIGN_IN_COOKIE}`
}

/** By itself, NextAuth would follow whichever algorithm a cookie names, not only the one that it seals with. */
export async function unseal(params: JWTDecodeParams): Promise<JWT | null> {
  return params.token?.startsWith(`${SEAL_HEADER}.`) ? decode(params) : null
}

/** The cookie holds only a token. Whether that is still signed in is for the database to say. */
export async function readSignInToken(cookies: CookieJar): Promise<string | null> {
  const token = cookies.get(signInCookieName())?.value
  const claims = await unseal({ token, secret: authSecret() }).catch(() => null)
  return claims?.sub ?? null
}
