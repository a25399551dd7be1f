import type { Metadata } from 'next'
import { getLocale } from 'next-intl/server'
import type { ReactNode } from 'react'
import { About } from '@/components/public/home/about'
import { BelowFold } from '@/components/public/home/below-fold'
import { Contact } from '@/components/public/home/contact'
import { Hero } from '@/components/public/home/hero'
import { Membership } from '@/components/public/home/membership'
import { Services } from '@/components/public/home/services'
import { JsonLd } from '@/components/public/shell/json-ld'
import { BookingSection } from '@/components/public/wizard/booking-section'
import { loadSalon } from '@/lib/salon/settings/server/load-salon'
import { pageMetadata } from '@/lib/site/seo/server/page-metadata'
import { salonData } from '@/lib/site/seo/server/structured-data'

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
