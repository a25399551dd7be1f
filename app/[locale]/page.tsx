import type { Metadata } from 'next'
import { getLocale } from 'next-intl/server'
import type { ReactNode } from 'react'
import { BookingSection } from '@/components/booking/booking-section'
import { About } from '@/components/site/home/about'
import { BelowFold } from '@/components/site/home/below-fold'
import { Contact } from '@/components/site/home/contact'
import { Hero } from '@/components/site/home/hero'
import { Membership } from '@/components/site/home/membership'
import { Services } from '@/components/site/home/services'
import { JsonLd } from '@/components/site/json-ld'
import { loadSalon } from '@/lib/salon/server/load-salon'
import { pageMetadata } from '@/lib/seo/server/page-metadata'
import { salonData } from '@/lib/seo/server/structured-data'

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata('home')
}

export default async function HomePage(): Promise<ReactNode> {
  const salon = await loadSalon()
  const now = new Date()
  return (
    <>
      <Hero salon={salon} now={now} />
      <About settings={salon.settings} />
      <BelowFold>
        <Services salon={salon} />
        <Membership salonName={salon.settings.name} />
        <BookingSection salon={salon} />
        <Contact salon={salon} now={now} />
      </BelowFold>
      <JsonLd data={salonData(salon.settings, await getLocale())} />
    </>
  )
}
