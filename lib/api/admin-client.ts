import { reportLock } from '@/lib/accounts/sign-in/lock-hint'
import { forgetOfflineCopy } from '@/lib/accounts/sign-in/offline-store'
import { LOGIN_PATH, loginPath } from '@/lib/accounts/sign-in/paths'
import { forgetSignIn } from '@/lib/accounts/sign-in/sign-in-hint'
import { ApiError, hasErrorCode } from '@/lib/platform/http/api-error'
import type { CallName, OptionsArgument, ReplyOf } from '@/lib/platform/http/calls'
import { type CallOptions, type Reply, type RequestOptions, send } from '@/lib/platform/http/client'

export type AdminCall = Extract<CallName, `${string} /admin/${string}`>
export type AdminRead = Extract<AdminCall, `GET ${string}`>

export function leaveIfShutOut(error: unknown): void {
  if (hasErrorCode(error, 'locked')) {
    const { isIdle } = (error as ApiError).body as { isIdle?: boolean }
    return reportLock(isIdle ? 'idle' : 'handover')
  }
  if (!(error instanceof ApiError && error.status === 401)) return
  forgetSignIn()
  forgetOfflineCopy()
  // A late reply may find her at the login already, whose address holds the screen to return to.
  if (location.pathname !== LOGIN_PATH) location.assign(loginPath(location.pathname + location.search))
}

/** A 401 leads to the login page and a 423 to the locked one. A 403 leads nowhere. */
export async function sendAsUser<Name extends AdminCall>(
  name: Name,
  options?: RequestOptions,
): Promise<Reply<Name>> {
  try {
    return await send(name, { retries: 1, ...options })
  } catch (error) {
    leaveIfShutOut(error)
    throw error
  }
}

export async function adminRequest<Name extends AdminCall>(
  name: Name,
  ...[options]: OptionsArgument<CallOptions<Name>>
): Promise<ReplyOf<Name>> {
  return (await sendAsUser(name, options)).data
}
