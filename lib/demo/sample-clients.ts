import type { Contact } from '@/lib/bookings/core/server/match-client'
import type { Locale } from '@/lib/platform/i18n/locales'
import { fold } from '@/lib/platform/text/fold'
import type { Random } from './random'

/** Common names, combined at random: none of these sample clients is a real person. */
const NAMES: Record<Locale, { first: string; last: string }> = {
  de: {
    first: 'Anna,Clara,Greta,Hanna,Jana,Johanna,Katrin,Lea,Lena,Marie,Mia,Nele,Paula,Sabine,Sophie,Ulrike',
    last: 'Bauer,Becker,Brandt,Fischer,Groß,Hoffmann,König,Krüger,Lehmann,Müller,Neumann,Schäfer,Schröder,Vogel,Weiß,Winter',
  },
  tr: {
    first: 'Aslı,Ayşe,Büşra,Defne,Derya,Elif,Esra,Gül,İpek,Melek,Merve,Özge,Selin,Şeyma,Yağmur,Zeynep',
    last: 'Aksoy,Arslan,Aydın,Çelik,Demir,Doğan,Güneş,Kaya,Kılıç,Koç,Öztürk,Polat,Şahin,Tekin,Yıldız,Yılmaz',
  },
  ar: {
    first: 'أمل,دانة,رنا,ريم,سارة,سلمى,فاطمة,لمى,ليلى,مريم,نور,هالة,هبة,ياسمين',
    last: 'إبراهيم,الأحمد,الحسن,الخطيب,الشامي,العلي,المصري,النجار,حداد,خليل,درويش,صالح,منصور,ناصر',
  },
  en: {
    first: 'Alice,Amelia,Chloe,Emily,Grace,Isla,Maya,Olivia,Priya,Ruby',
    last: 'Bennett,Carter,Clarke,Hughes,Morgan,Okafor,Patel,Reed,Turner,Walsh',
  },
}

const LANGUAGE_MIX: Locale[] = ['de', 'tr', 'ar', 'de', 'en', 'ar', 'de', 'tr']

/** Ranges that the German regulator keeps free for fiction, so a tap on "call" reaches nobody. */
const FICTIONAL_RANGES = [
  { prefix: '+4917139200', digits: 2 },
  { prefix: '+49176040690', digits: 2 },
  { prefix: '+493023125', digits: 3 },
  { prefix: '+494066969', digits: 3 },
  { prefix: '+496990009', digits: 3 },
  { prefix: '+498999998', digits: 3 },
  { prefix: '+492214710', digits: 3 },
]

function fictionalNumbers(): string[] {
  // Each range starts at 1, which leaves out the salon's own two sample numbers.
  return FICTIONAL_RANGES.flatMap(({ prefix, digits }) =>
    Array.from({ length: 10 ** digits - 1 }, (_, index) => prefix + String(index + 1).padStart(digits, '0')),
  )
}

export function sampleClients(count: number, random: Random): Contact[] {
  const numbers = fictionalNumbers()
  const clients = Array.from({ length: count }, (_, index) => {
    const locale = LANGUAGE_MIX[index % LANGUAGE_MIX.length] ?? 'de'
    const name = [NAMES[locale].first, NAMES[locale].last]
      .map((names) => random.pick(names.split(',')))
      .join(' ')
    const mailbox = locale === 'ar' ? 'sample' : fold(name).replaceAll(' ', '.')
    const phone = numbers[index] ?? null
    return {
      name,
      locale,
      phone,
      email: !phone || random.chance(0.8) ? `${mailbox}${index + 1}@example.org` : null,
    }
  })
  // A few clients are entered a second time by their first name alone, as happens at a real desk.
  const enteredTwice = clients
    .slice(8, 11)
    .map((client) => ({ ...client, name: client.name.replace(/ .*/, ''), email: null }))
  return [...clients, ...enteredTwice]
}
