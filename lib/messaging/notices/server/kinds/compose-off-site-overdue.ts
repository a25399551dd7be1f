import { formatDate } from '@/lib/platform/i18n/format'
import { publicUrl } from '@/lib/platform/runtime/environment'
import type { Composer } from '../composer'

export const composeOffSiteOverdue: Composer<{ lastDate: string | null }> = ({ t, locale, data }) => ({
  subject: t('mail.offSiteOverdue.subject'),
  heading: t('mail.offSiteOverdue.subject'),
  paragraphs: [
    data.lastDate
      ? t('mail.offSiteOverdue.last', { date: formatDate(data.lastDate, locale) })
      : t('mail.offSiteOverdue.never'),
    t('mail.offSiteOverdue.advice'),
  ],
  button: { label: t('mail.offSiteOverdue.button'), link: () => `${publicUrl()}/admin/data` },
})
