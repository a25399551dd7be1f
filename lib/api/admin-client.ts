import { forgetSignIn } from '@/lib/accounts/sign-in/auth-state'
import { loginPath } from '@/lib/accounts/sign-in/paths'
import { ApiError } from '@/lib/platform/http/api-error'
import { type Reply, type RequestOptions, send } from '@/lib/platform/http/client'
import { TOTAL_COUNT_HEADER } from '@/lib/platform/http/headers'
import type { Page } from '@/lib/platform/http/page'

export function leaveIfSignedOut(error: unknown): void {
  if (!(error instanceof ApiError && error.status === 401)) return
  forgetSignIn()
  location.assign(loginPath(location.pathname + location.search))
}

async function sendAsUser<T>(path: string, options: RequestOptions = {}): Promise<Reply<T>> {
  try {
    return await send<T>(`/admin/${path}`, { retries: 1, ...options })
  } catch (error) {
    leaveIfSignedOut(error)
    throw error
  }
}

/** Calls `/api/admin/{path}`. A 401 leads to the login page; a 403 does not. */
export async function adminRequest<T>(path: string, options?: RequestOptions): Promise<T> {
  return (await sendAsUser<T>(path, options)).data
}

export async function adminPage<T>(path: string, options?: RequestOptions): Promise<Page<T>> {
  const { data, headers } = await sendAsUser<T[]>(path, options)
  return { items: data, total: Number(headers.get(TOTAL_COUNT_HEADER) ?? data.length) }
}
