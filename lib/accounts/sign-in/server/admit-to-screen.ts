import { log } from '@/lib/platform/runtime/log'
import { canOpen, type ScreenPath } from '../admin-pages'
import type { CurrentUser } from '../schemas'

/** Whether a user may open a screen. It logs a refusal, since pages get no line in the log as calls do. */
export function admitToScreen(user: CurrentUser, screen: ScreenPath): boolean {
  const isAdmitted = canOpen(user, screen)
  if (!isAdmitted) log().info({ screen, user: user.id }, 'screen refused')
  return isAdmitted
}
