import { environment } from '@/lib/runtime/environment'

export function isMailOn(): boolean {
  return environment().SMTP_URL !== undefined
}
