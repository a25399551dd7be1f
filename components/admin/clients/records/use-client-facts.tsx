import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { Ltr } from '@/components/ui/ltr'
import { formatBirthday } from '@/lib/clients/records/birthday'
import type { Client } from '@/lib/clients/records/schemas'
import { formatPhone } from '@/lib/platform/text/phone'

export type Details = Pick<
  Client,
  'name' | 'phone' | 'secondPhone' | 'email' | 'birthday' | 'locale' | 'notes'
>
type Facts = Record<keyof Details, [label: string, value: ReactNode]>

/** A client's details with their labels, as `FactList` takes them. */
export function useClientFacts(): (details: Details) => Facts {
  const t = useTranslations()
  const language = useLocale()
  return ({ name, phone, secondPhone, email, birthday, locale, notes }) => ({
    name: [t('common.name'), <bdi key="name">{name}</bdi>],
    phone: [t('common.phone'), phone && <Ltr>{formatPhone(phone)}</Ltr>],
    secondPhone: [t('columns.secondPhone'), secondPhone && <Ltr>{formatPhone(secondPhone)}</Ltr>],
    email: [t('common.email'), email && <Ltr className="wrap-anywhere">{email}</Ltr>],
    birthday: [t('columns.birthday'), birthday && formatBirthday(birthday, language)],
    locale: [t('common.language'), t(`admin.languages.${locale}`)],
    notes: [t('clients.notes'), notes && <bdi className="wrap-anywhere whitespace-pre-line">{notes}</bdi>],
  })
}
