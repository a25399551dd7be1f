import { environment } from './environment'

export function isMailOn(): boolean {
  return environment().SMTP_URL !== undefined
}
