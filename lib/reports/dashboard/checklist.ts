import { legalDetail, noticeFields } from '@/lib/salon/settings/legal-details'
import { DEFAULT_SETTINGS, type Settings } from '@/lib/salon/settings/settings'
import type { ChecklistItem } from './schemas'

/** What to set before the site goes public. */
export function launchChecklist(settings: Settings, hasMailServer: boolean): ChecklistItem[] {
  const { phone, whatsapp, street, city, tickedOff } = settings
  const samples = [DEFAULT_SETTINGS.phone, DEFAULT_SETTINGS.whatsapp]
  const hasSampleNumber = samples.includes(phone) || samples.includes(whatsapp)
  const hasAddress = Boolean(street && city)
  const hasLegalNotice = noticeFields(settings).every((field) => legalDetail(settings, field))
  return [
    { id: 'contact', isDone: hasAddress && !hasSampleNumber, isTickable: false },
    { id: 'legal', isDone: hasLegalNotice, isTickable: false },
    { id: 'hours', isDone: tickedOff.includes('hours'), isTickable: true },
    { id: 'team', isDone: tickedOff.includes('team'), isTickable: true },
    { id: 'mail', isDone: hasMailServer || tickedOff.includes('mail'), isTickable: !hasMailServer },
  ]
}
