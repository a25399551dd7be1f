import { DEFAULT_SETTINGS } from '@/lib/salon/settings/settings'
import type { Therapist } from './schemas'

/** Whether this is the starter therapist, who carries the salon's name until she is given her own. */
export function isUnnamed({ name, isActive, version }: Therapist, salonName: string): boolean {
  return isActive && (name === DEFAULT_SETTINGS.name || (name === salonName && version === 1))
}
