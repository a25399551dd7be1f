import { clsx } from 'clsx'
import { useLocale, useTranslations } from 'next-intl'
import type { ReactNode } from 'react'
import { SectionHeading } from '@/components/public/shell/section-heading'
import { SiteLine, SiteProse } from '@/components/public/shell/site-text'
import { TextLink } from '@/components/public/shell/text-link'
import { therapistHash } from '@/components/public/wizard/booking-hash'
import { Picture } from '@/components/shared/picture'
import { Prose } from '@/components/shared/prose'
import { publicTherapists } from '@/lib/bookings/requests/server/public-therapists'
import { formatLanguage, isolate } from '@/lib/platform/i18n/format'
import type { Salon } from '@/lib/salon/settings/server/load-salon'
import type { NamedMember } from '@/lib/salon/website/filled-sections'
import { shownLists } from '@/lib/site/sections/server/shown-sections'
import { Fold } from './fold'

/** Without a photograph, the arch holds her initial. */
function Portrait({ member: { name, photoUrl } }: { member: NamedMember }): ReactNode {
  return (
    <div className="self-start arch border border-wine/30 p-1.5 sm:row-span-2 lg:p-2">
      {photoUrl ? (
        // The crop leans upwards, where the face is. `sizes` allows for a landscape photo, which loses its sides.
        <Picture
          src={photoUrl}
          alt=""
          width={240}
          height={320}
          sizes="(min-width: 40rem) 400px, 160px"
          className="aspect-3/4 w-full arch bg-rose/30 object-cover object-[50%_25%]"
        />
      ) : (
        <div
          aria-hidden
          className="grid aspect-3/4 place-items-center arch bg-linear-to-b from-rose/55 to-rose/15 pt-3 font-display text-6xl text-wine sm:text-8xl"
        >
          {[...name][0]}
        </div>
      )}
    </div>
  )
}

function Member({ member, isBookable }: { member: NamedMember; isBookable: boolean }): ReactNode {
  const t = useTranslations('home.team')
  const locale = useLocale()
  const { name, text, languages, therapistId } = member
  return (
    <li className="grid grid-cols-[8.25rem_minmax(0,1fr)] grid-rows-[auto_1fr] gap-x-5 border-t border-wine/20 py-7 sm:grid-cols-[13rem_minmax(0,1fr)] sm:gap-x-8 lg:grid-cols-[2fr_3fr] lg:py-10 xl:grid-cols-[15rem_minmax(0,1fr)]">
      <Portrait member={member} />
      <div className="min-w-0 self-end max-sm:pb-1 sm:pt-8 lg:max-xl:pt-3">
        <h3 className="heading text-3xl wrap-anywhere sm:text-4xl">
          <bdi>{name}</bdi>
        </h3>
        {languages.length > 0 && (
          <p className="mt-2 text-sm text-wine">
            <span className="sr-only">{t('speaks')} </span>
            {new Intl.ListFormat(locale).format(languages.map((code) => formatLanguage(code, locale)))}
          </p>
        )}
      </div>
      <div className="min-w-0 max-sm:col-span-full">
        <Prose
          text={text}
          className="mt-4 max-w-md text-pretty text-muted not-rtl:leading-relaxed lg:text-sm xl:text-base"
        />
        {isBookable && (
          <p className="mt-2 wrap-anywhere *:py-2 *:leading-7">
            <TextLink href={`/${locale}${therapistHash(therapistId)}`}>
              {t('book', { name: isolate(name) })}
            </TextLink>
          </p>
        )}
      </div>
    </li>
  )
}

export function Team({ salon }: { salon: Salon }): ReactNode {
  const t = useTranslations()
  const { team } = shownLists(salon)
  const bookable = publicTherapists(salon, new Date()).filter(({ serviceIds }) => serviceIds.length > 0)
  const isAlone = team.length === 1
  return (
    <section id="team" className="section-space">
      <div
        className={clsx(
          'page-width -mb-7 grid grid-cols-1 gap-x-14 gap-y-10 lg:-mb-10 lg:gap-y-16',
          isAlone && 'items-center lg:grid-cols-2 lg:[&_li]:border-0 lg:[&_li]:pt-0',
        )}
      >
        <SectionHeading
          eyebrow={t('site.sections.team')}
          title={<SiteLine salon={salon} name="teamTitle" />}
          lead={<SiteProse salon={salon} name="teamLead" />}
          className="[&_em]:block"
        />
        <Fold
          label={t('home.team.all')}
          after={4}
          className={clsx('grid grid-cols-1 gap-x-14', !isAlone && 'lg:grid-cols-2')}
        >
          {team.map((member) => (
            <Member
              key={member.key}
              member={member}
              isBookable={bookable.some(({ id }) => id === member.therapistId)}
            />
          ))}
        </Fold>
      </div>
    </section>
  )
}
