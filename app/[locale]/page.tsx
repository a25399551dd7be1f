import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { BookingSection } from '@/components/booking/booking-section'
import { loadSalon } from '@/lib/salon/server/load-salon'

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await loadSalon()).settings.name }
}

export default async function HomePage(): Promise<ReactNode> {
  const salon = await loadSalon()
  return (
    <>
      <h1 className="page-width py-10 heading text-5xl">{salon.settings.name}</h1>
      <BookingSection salon={salon} />
    </>
  )
}
