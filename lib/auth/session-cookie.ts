import { decode } from 'next-auth/jwt'
import { publicUrl } from '@/lib/runtime/environment'
import { authSecret } from '@/lib/runtime/tokens'

/** NextAuth's own name, so that both ways of signing in set one cookie. */
export const SIGN_IN_COOKIE = 'next-auth.session-token'

export interface CookieJar {
  get(name: string): { value: string } | undefined
}

export function isHttps(): boolean {
  return publicUrl().startsWith('https:')
}

export function signInCookieName(): string {
  return `${isHttps() ? '__Secure-' : ''}${SIGN_IN_COOKIE}`
}

/** The cookie holds only a token. Whether that is still signed in is for the database to say. */
export async function readSignInToken(cookies: CookieJar): Promise<string | null> {
  const token = cookies.get(signInCookieName())?.value
  const claims = await decode({ token, secret: authSecret() }).catch(() => null)
  return claims?.sub ?? null
}
