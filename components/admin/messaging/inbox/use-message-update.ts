import type { UseMutationResult } from '@tanstack/react-query'
import { useTranslations } from 'next-intl'
import { useAdminMutation } from '@/components/admin/kit/data/use-admin-mutation'
import { adminRequest } from '@/lib/api/admin-client'
import type { Message, MessageUpdate } from '@/lib/messaging/inbox/schemas'

export function useMessageUpdate(id: number): UseMutationResult<Message, Error, MessageUpdate> {
  const t = useTranslations('inbox')
  return useAdminMutation({
    send: (body: MessageUpdate) => adminRequest('PUT /admin/messages/{id}', { params: { id }, body }),
    // Marking a message as read gets no toast.
    success: (_, { isHandled }) =>
      isHandled === undefined ? '' : t(isHandled ? 'markedHandled' : 'reopened'),
    failure: t('updateFailed'),
  })
}
