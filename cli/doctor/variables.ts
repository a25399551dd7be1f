import { unheededParameter } from '@/lib/platform/db/postgresql-url'
import { environment } from '@/lib/platform/runtime/environment'
import { type Check, ok, warning } from './finding'

export const check: Check = () => {
  const { DATABASE_URL, RATE_LIMITS } = environment()
  const warnings = [
    DATABASE_URL && unheededParameter(DATABASE_URL),
    RATE_LIMITS === 'off' && 'RATE_LIMITS is off, so anyone may flood the salon with requests; unset it.',
  ].flatMap((text) => (text ? warning(text) : []))
  return warnings.length > 0 ? warnings : [ok('All are well formed.')]
}
