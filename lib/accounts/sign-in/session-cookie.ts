import { decode, type JWT, type JWTDecodeParams } from 'next-auth/jwt'
import { publicUrl } from '@/lib/platform/runtime/environment'
import { authSecret } from '@/lib/platform/runtime/tokens'

/** The cookie has NextAuth's own name, so that both ways of signing in set the same one. */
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

/** Decrypts the cookie only if it names NextAuth's usual algorithm. NextAuth alone would follow any that it names. */
export async function unseal(params: JWTDecodeParams): Promise<JWT | null> {
  return params.token?.startsWith(`${SEAL_HEADER}.`) ? decode(params) : null
}

/** Reads the token from the sign-in cookie. Only the database can say whether it is still valid. */
export async function readSignInToken(cookies: CookieJar): Promise<string | null> {
  const token = cookies.get(signInCookieName())?.value
  const claims = await unseal({ token, secret: authSecret() }).catch(() => null)
  return claims?.sub ?? null
}
