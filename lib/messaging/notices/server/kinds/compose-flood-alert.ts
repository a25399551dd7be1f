import { publicUrl } from '@/lib/platform/runtime/environment'
import type { Composer } from '../composer'

export const composeFloodAlert: Composer<{ cap: number }> = ({ t, data }) => ({
  subject: t('requests.alert.subject'),
  heading: t('requests.alert.subject'),
  paragraphs: [t('requests.alert.text', data), t('requests.alert.advice')],
  button: { label: t('requests.alert.button'), link: () => `${publicUrl()}/admin/bookings?status=pending` },
})
