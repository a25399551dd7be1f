import type { NewService } from '@/lib/salon/catalog/service-schemas'

/** German, English, Arabic and Turkish, separated by bars. */
export type SampleName = `${string}|${string}|${string}|${string}`

interface Extras extends Pick<NewService, 'priceKind' | 'processing' | 'isBookableOnline'> {
  /** Whether it goes with the other lines of its category. */
  isAddOn?: boolean
  heading?: SampleName
}

export type SampleLine = [name: SampleName, price: number, duration: number, extras?: Extras]

export interface SampleCategory {
  slug: string
  name: SampleName
  /** Whether its lines need the laser and a consultation, and are sold as courses. */
  isLaser?: boolean
  lines: SampleLine[]
}

const ADD_ON = { isAddOn: true }
const FROM = { priceKind: 'from' } as const
const CUT = { heading: 'Schnitt und Föhnen|Cut and blow-dry|قص وتصفيف|Kesim ve fön' } as const
const BLOW_DRY = { heading: 'Föhnen|Blow-dry|تصفيف|Fön' } as const

/** The demo's price list, whose prices are made up. It stands beside the starter catalogue. */
export const SAMPLE_PRICE_LIST: SampleCategory[] = [
  {
    slug: 'laser-face',
    name: 'Laser: Gesicht|Laser: face|ليزر الوجه|Lazer: yüz',
    isLaser: true,
    lines: [
      ['Oberlippe|Upper lip|الشفة العليا|Dudak üstü', 25, 10],
      ['Kinn|Chin|الذقن|Çene', 29, 10],
      ['Koteletten|Sideburns|السوالف|Favoriler', 29, 10],
      ['Wangen|Cheeks|الخدان|Yanaklar', 35, 10],
      ['Stirn|Forehead|الجبهة|Alın', 29, 10],
      ['Hals|Front of neck|الرقبة|Boyun', 35, 10],
      ['Nacken|Nape|مؤخرة الرقبة|Ense', 35, 10],
    ],
  },
  {
    slug: 'laser-body',
    name: 'Laser: Körper|Laser: body|ليزر الجسم|Lazer: vücut',
    isLaser: true,
    lines: [
      ['Achseln|Underarms|الإبطان|Koltuk altı', 39, 10],
      ['Unterarme|Forearms|الساعدان|Ön kollar', 55, 20],
      ['Oberarme|Upper arms|العضدان|Üst kollar', 55, 20],
      ['Hände|Hands|اليدان|Eller', 25, 10],
      ['Dekolleté|Décolleté|أعلى الصدر|Dekolte', 45, 15],
      ['Bauchlinie|Navel line|خط البطن|Göbek çizgisi', 25, 5],
      ['Bauch|Stomach|البطن|Karın', 55, 15],
      ['Unterer Rücken|Lower back|أسفل الظهر|Bel', 49, 15],
      ['Oberer Rücken|Upper back|أعلى الظهر|Sırt', 59, 15],
      ['Bikinizone|Bikini line|خط البكيني|Bikini bölgesi', 45, 15],
      ['Intimbereich|Intimate area|المنطقة الحساسة|Genital bölge', 69, 20],
      ['Gesäß|Buttocks|الأرداف|Kalça', 55, 15],
      ['Oberschenkel|Thighs|الفخذان|Üst bacaklar', 89, 30],
      ['Unterschenkel|Lower legs|الساقان|Alt bacaklar', 79, 25],
      ['Füße|Feet|القدمان|Ayaklar', 25, 10],
      ['Rasur vor Ort|Shave at the salon|حلاقة في الصالون|Salonda tıraş', 10, 10, ADD_ON],
    ],
  },
  {
    slug: 'skin-care',
    name: 'Kurze Pflege|Short facials|عناية سريعة بالبشرة|Kısa cilt bakımı',
    lines: [
      ['Hautberatung|Skin consultation|استشارة البشرة|Cilt danışmanlığı', 0, 20],
      ['Ausreinigung|Deep cleanse|تنظيف عميق|Derin temizlik', 45, 40],
      ['Sanftes Peeling|Gentle peel|تقشير لطيف|Hafif peeling', 39, 30],
      ['Gesichtsmassage|Face massage|تدليك الوجه|Yüz masajı', 35, 25],
      ['LED-Maske|LED mask|قناع LED|LED maske', 15, 15, ADD_ON],
      ['Ampulle|Ampoule|أمبولة|Ampul', 9, 5, ADD_ON],
    ],
  },
  {
    slug: 'brows-lashes',
    name: 'Brauen und Wimpern|Brows and lashes|الحواجب والرموش|Kaş ve kirpik',
    lines: [
      ['Brauen mit Faden|Brow threading|الحواجب بالخيط|İple kaş alma', 12, 15],
      ['Gesicht mit Faden|Face threading|الوجه بالخيط|İple yüz alma', 29, 30],
      ['Brauen färben|Brow tint|صبغ الحواجب|Kaş boyama', 10, 15],
      ['Wimpern färben|Lash tint|صبغ الرموش|Kirpik boyama', 14, 20],
      ['Browlifting|Brow lift|رفع الحواجب|Kaş laminasyonu', 45, 45],
      ['Wimpernlifting|Lash lift|رفع الرموش|Kirpik lifting', 55, 60],
      ['Wimpern auffüllen|Lash infill|تعبئة الرموش|İpek kirpik bakımı', 45, 60, FROM],
      ['Übungsmodell|Training model|عارضة للتدريب|Eğitim modeli', 20, 90, { isBookableOnline: false }],
    ],
  },
  {
    slug: 'cut-colour',
    name: 'Schnitt und Farbe|Cut and colour|القص والصبغ|Kesim ve boya',
    lines: [
      ['Schnitt und Föhnen kurz|Cut and blow-dry, short|قص وتصفيف، قصير|Kesim ve fön, kısa', 39, 45, CUT],
      ['Schnitt und Föhnen mittel|Cut and blow-dry, medium|قص وتصفيف، متوسط|Kesim ve fön, orta', 49, 60, CUT],
      ['Schnitt und Föhnen lang|Cut and blow-dry, long|قص وتصفيف، طويل|Kesim ve fön, uzun', 59, 75, CUT],
      ['Föhnen kurz|Blow-dry, short|تصفيف، قصير|Fön, kısa', 22, 30, BLOW_DRY],
      ['Föhnen mittel|Blow-dry, medium|تصفيف، متوسط|Fön, orta', 28, 40, BLOW_DRY],
      ['Föhnen lang|Blow-dry, long|تصفيف، طويل|Fön, uzun', 35, 50, BLOW_DRY],
      ['Pony schneiden|Fringe trim|قص الغرة|Kâkül kesimi', 10, 10],
      [
        'Ansatzfarbe|Root colour|صبغ الجذور|Dip boya',
        45,
        85,
        { ...FROM, processing: { after: 25, minutes: 35 } },
      ],
      [
        'Komplettfarbe|Full colour|صبغة كاملة|Komple boya',
        65,
        110,
        { ...FROM, processing: { after: 30, minutes: 45 } },
      ],
      ['Hijab-Styling|Hijab styling|تنسيق الحجاب|Başörtüsü tasarımı', 35, 30, FROM],
      ['Festfrisur|Occasion updo|تسريحة مناسبات|Özel gün saçı', 0, 90, { priceKind: 'on-request' }],
      ['Aufbaupflege|Repair treatment|علاج مرمّم|Onarıcı bakım', 19, 10, ADD_ON],
    ],
  },
]

interface SampleCombination {
  name: SampleName
  /** The German names of its lines. */
  of: string[]
  price: number
  duration: number
  pick?: number
}

export const SAMPLE_COMBINATIONS: SampleCombination[] = [
  {
    name: 'Oberlippe und Kinn|Upper lip and chin|الشفة العليا والذقن|Dudak üstü ve çene',
    of: ['Oberlippe', 'Kinn'],
    price: 45,
    duration: 15,
  },
  {
    name: 'Drei kleine Zonen|Any three small zones|ثلاث مناطق صغيرة|Üç küçük bölge',
    of: ['Oberlippe', 'Kinn', 'Koteletten', 'Wangen', 'Stirn'],
    pick: 3,
    price: 69,
    duration: 25,
  },
  {
    name: 'Achseln und Intim|Underarms and intimate|الإبطان والمنطقة الحساسة|Koltuk altı ve genital',
    of: ['Achseln', 'Intimbereich'],
    price: 95,
    duration: 30,
  },
  {
    name: 'Sommer-Trio|Summer trio|ثلاثية الصيف|Yaz üçlüsü',
    of: ['Achseln', 'Intimbereich', 'Unterschenkel'],
    price: 159,
    duration: 50,
  },
  {
    name: 'Ganze Arme|Whole arms|الذراعان كاملتين|Tüm kollar',
    of: ['Unterarme', 'Oberarme'],
    price: 89,
    duration: 30,
  },
  {
    name: 'Ganze Beine|Whole legs|الرجلان كاملتين|Tüm bacaklar',
    of: ['Oberschenkel', 'Unterschenkel'],
    price: 139,
    duration: 50,
  },
]
