import { changeVisit } from './change-visit'

export function cancelVisit(token: string, now: Date): Promise<void> {
  return changeVisit(
    token,
    {
      kind: 'cancel',
      isDone: ({ status }) => status === 'cancelled',
      apply: (tx, { id }) => tx.booking.update({ where: { id }, data: { status: 'cancelled' } }),
    },
    now,
  )
}
