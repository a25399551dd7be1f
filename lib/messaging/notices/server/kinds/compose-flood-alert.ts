import { publicUrl } from '@/lib/platform/runtime/environment'
import type { Composer } from '../composer'

export const composeFloodAlert: Composer<{ cap: number }> = ({ t, data }) => ({
  subject: t('junk.alert.subject'),
  heading: t('junk.alert.subject'),
  paragraphs: [t('junk.alert.text', data), t('junk.alert.advice')],
  button: { label: t('junk.alert.button'), link: () => `${publicUrl()}/admin/bookings?status=pending` },
})
