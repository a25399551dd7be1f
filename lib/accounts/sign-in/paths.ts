export const LOGIN_PATH = '/admin/login'
export const SETUP_PATH = '/admin/setup'
/** This page has the public site's root layout, so link to it with a plain anchor. */
export const FORGOT_PATH = '/forgot-password'
export const RESET_PATH = '/admin/reset-password'
export const HANDOVER_PATH = '/admin/handover'
export const HOME_PATH = '/admin/dashboard'

/** The middleware tells pages which address was asked for. */
export const REQUESTED_PATH_HEADER = 'x-requested-path'

export function loginPath(from: string): string {
  return `${LOGIN_PATH}?from=${encodeURIComponent(from)}`
}

/** Where to go after signing in: a path under /admin on this site, and nowhere else. */
export function safeRedirect(target: string | null | undefined): string {
  const base = 'http://site.invalid'
  if (!target?.startsWith('/')) return HOME_PATH
  try {
    const { origin, pathname, search, hash } = new URL(target, base)
    const isScreen = /^\/admin(\/|$)/.test(pathname) && !pathname.startsWith(LOGIN_PATH)
    return origin === base && isScreen ? pathname + search + hash : HOME_PATH
  } catch {
    return HOME_PATH
  }
}
