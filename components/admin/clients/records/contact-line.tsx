import type { ReactNode } from 'react'
import { Ltr } from '@/components/ui/ltr'
import type { Client } from '@/lib/clients/records/schemas'
import { formatPhone } from '@/lib/platform/text/phone'

export function ContactLine({ phone, email }: Pick<Client, 'phone' | 'email'>): ReactNode {
  return (
    <span className="flex flex-wrap gap-x-3 font-normal text-muted">
      {phone && <Ltr>{formatPhone(phone)}</Ltr>}
      {email && <Ltr className="wrap-anywhere">{email}</Ltr>}
    </span>
  )
}
