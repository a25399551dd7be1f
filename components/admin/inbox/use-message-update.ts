import type { UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import { adminRequest } from '@/lib/api/admin-client'
import type { Message, MessageUpdate } from '@/lib/inbox/schemas'
import { useAdminMutation } from '../data/use-admin-mutation'

export function useMessageUpdate(id: number): UseMutationResult<Message, Error, MessageUpdate> {
  const t = useTranslations('inbox')
  return useAdminMutation({
    send: (body: MessageUpdate) => adminRequest<Message>(`messages/${id}`, { method: 'PUT', body }),
    // Reading is no news.
    success: (_, { isHandled }) =>
      isHandled === undefined ? '' : t(isHandled ? 'markedHandled' : 'reopened'),
    failure: t('updateFailed'),
    invalidates: ['messages'],
  })
}
