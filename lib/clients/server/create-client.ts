import { AppError } from '@/lib/api/errors'
import { type Actor, recordChange } from '@/lib/changes/server/record-change'
import { write } from '@/lib/db/write'
import { phrase } from '@/lib/i18n/phrase'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { requirePhone } from '@/lib/salon/server/require-phone'
import type { ClientDetails, NewClient } from '../schemas'
import { getClient } from './get-client'
import { findClient } from './match-client'
import { searchColumns } from './search-columns'

export function createClient(request: NewClient, actor: Actor): Promise<ClientDetails> {
  return write(async (tx) => {
    const { settings } = await loadSalon(tx)
    const contact = {
      name: request.name,
      email: request.email ?? null,
      phone: request.phone ? requirePhone(request.phone, settings) : null,
      locale: request.locale ?? settings.locale,
    }
    const secondPhone = request.secondPhone && requirePhone(request.secondPhone, settings, 'secondPhone')
    const details = { ...contact, secondPhone, birthday: request.birthday }
    const clientId = await findClient(tx, contact)
    if (clientId) {
      const message = phrase('clients.errors.exists')
      throw new AppError('conflict', { message, fields: { name: message }, details: { clientId } })
    }
    const { id } = await tx.client.create({
      data: { ...details, ...searchColumns(details), notes: request.notes, createdAt: actor.now },
    })
    await recordChange(tx, actor, { entity: 'client', entityId: id, action: 'created' })
    return getClient(id, actor.now, tx)
  })
}
