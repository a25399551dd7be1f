import type { Composer } from '../composer'

export const composeDatabaseDamaged: Composer = ({ t }) => ({
  subject: t('health.damagedSubject'),
  heading: t('health.damagedSubject'),
  paragraphs: [t('health.faults.damaged'), t('health.forOperator', { command: 'almas doctor' })],
})
