import type { Localized } from '@/lib/platform/i18n/locales'

const named = (en: string, de: string, ar: string, tr: string): Localized => ({ en, de, ar, tr })

const NATIONAL_DAY = named('National Day', 'Nationalfeiertag', 'اليوم الوطني', 'Ulusal Gün')
const ACCESSION_DAY = named('Accession Day', 'Tag der Thronbesteigung', 'يوم تولّي الحكم', 'Tahta Çıkış Günü')
const EID_AL_FITR = named('Eid al-Fitr', 'Fest des Fastenbrechens', 'عيد الفطر', 'Ramazan Bayramı')

const NEW_YEAR = { '01-01': named('New Year’s Day', 'Neujahr', 'رأس السنة الميلادية', 'Yılbaşı') }
const EIDS = {
  '1 Shawwal P3D': EID_AL_FITR,
  '10 Dhu al-Hijjah P3D': named('Eid al-Adha', 'Opferfest', 'عيد الأضحى', 'Kurban Bayramı'),
}
const ARAFAT_DAY = { '9 Dhu al-Hijjah': named('Arafat Day', 'Arafat-Tag', 'يوم عرفة', 'Arife Günü') }
const HIJRI_NEW_YEAR_AND_MAWLID = {
  '1 Muharram': named('Islamic New Year', 'Islamisches Neujahr', 'رأس السنة الهجرية', 'Hicri Yılbaşı'),
  '12 Rabi al-awwal': named(
    'The Prophet’s Birthday',
    'Geburtstag des Propheten',
    'المولد النبوي',
    'Mevlid Kandili',
  ),
}
const ISRA = {
  '27 Rajab': named('Isra and Miraj', 'Himmelfahrt des Propheten', 'الإسراء والمعراج', 'Miraç Kandili'),
}

/**
 * The holidays of the Gulf states for which date-holidays is wrong or has none, as rules in its notation.
 * The days are those that the Python package `holidays` 0.93 lists for 2027, and earlier years get the same ones.
 */
export const GULF_HOLIDAYS: Record<string, Record<string, Localized> | undefined> = {
  AE: { ...NEW_YEAR, ...EIDS, ...ARAFAT_DAY, ...HIJRI_NEW_YEAR_AND_MAWLID, '12-02 P2D': NATIONAL_DAY },
  BH: {
    ...NEW_YEAR,
    ...EIDS,
    ...HIJRI_NEW_YEAR_AND_MAWLID,
    '05-01': named('Labour Day', 'Tag der Arbeit', 'عيد العمال', 'İşçi Bayramı'),
    '9 Muharram P2D': named('Ashura', 'Aschura', 'عاشوراء', 'Aşure Günü'),
    '12-16 P2D': NATIONAL_DAY,
  },
  KW: {
    ...NEW_YEAR,
    ...EIDS,
    ...ARAFAT_DAY,
    ...HIJRI_NEW_YEAR_AND_MAWLID,
    ...ISRA,
    '02-25': NATIONAL_DAY,
    '02-26': named('Liberation Day', 'Tag der Befreiung', 'يوم التحرير', 'Kurtuluş Günü'),
  },
  OM: {
    ...EIDS,
    ...ARAFAT_DAY,
    ...HIJRI_NEW_YEAR_AND_MAWLID,
    ...ISRA,
    '29 Ramadan P2D': EID_AL_FITR,
    '01-11': ACCESSION_DAY,
    '11-20 P2D': NATIONAL_DAY,
  },
  QA: {
    ...EIDS,
    '2nd Tuesday in February': named(
      'National Sports Day',
      'Nationaler Sporttag',
      'اليوم الرياضي للدولة',
      'Ulusal Spor Günü',
    ),
    '12-18': NATIONAL_DAY,
  },
}
