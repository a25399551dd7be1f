import { legalDetail, noticeFields } from '@/lib/salon/settings/legal-details'
import { DEFAULT_SETTINGS, type Settings } from '@/lib/salon/settings/settings'
import type { ChecklistItem } from './schemas'

/** Whether the salon has an address, and neither sample number. */
export function hasOwnContact({ phone, whatsapp, street, city }: Settings): boolean {
  const samples = [DEFAULT_SETTINGS.phone, DEFAULT_SETTINGS.whatsapp]
  return Boolean(street && city) && !samples.includes(phone) && !samples.includes(whatsapp)
}

export function hasLegalNotice(settings: Settings): boolean {
  return noticeFields(settings).every((field) => legalDetail(settings, field))
}

/** What to set before the site goes public. */
export function launchChecklist(settings: Settings, hasMailServer: boolean): ChecklistItem[] {
  const { tickedOff } = settings
  return [
    { id: 'contact', isDone: hasOwnContact(settings), isTickable: false },
    { id: 'legal', isDone: hasLegalNotice(settings), isTickable: false },
    { id: 'hours', isDone: tickedOff.includes('hours'), isTickable: true },
    { id: 'team', isDone: tickedOff.includes('team'), isTickable: true },
    { id: 'mail', isDone: hasMailServer || tickedOff.includes('mail'), isTickable: !hasMailServer },
  ]
}
