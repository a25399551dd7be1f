// Contacts and calendars as phones export them. Everyone in them is made up.

export function card(...lines: string[]): string {
  return ['BEGIN:VCARD', ...lines, 'END:VCARD', ''].join('\r\n')
}

export function event(...lines: string[]): string {
  return ['BEGIN:VEVENT', ...lines, 'END:VEVENT'].join('\r\n')
}

/** An event of this title with a UID of its own, on 10 March 2027 at 10:00 unless it has another start. */
export function titled(title: string, ...lines: string[]): string {
  const hasStart = lines.some((line) => line.startsWith('DTSTART'))
  return event(`UID:${title}`, `SUMMARY:${title}`, ...(hasStart ? [] : ['DTSTART:20270310T100000']), ...lines)
}

export function calendar(...parts: string[]): string {
  return ['BEGIN:VCALENDAR', 'VERSION:2.0', ...parts, 'END:VCALENDAR', ''].join('\r\n')
}

export const ANDROID_CARD = card(
  'VERSION:2.1',
  'N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=59=C4=B1=6C=6D=61=7A;=C4=B0=70=65=6B;;;',
  'FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=C4=B0=70=65=6B=20=59=C4=',
  '=B1=6C=6D=61=7A',
  'TEL;HOME;PREF:030 23125021',
  'TEL;CELL:0171 3920021',
  'NOTE;ENCODING=QUOTED-PRINTABLE:Kein Wachs;=0Anur=',
  ' Zucker=',
  '',
  'PHOTO;ENCODING=BASE64;JPEG:/9j/4AAQSkZJRgABAQAAAQABAAD',
  ' 2wBDAAIBAQEBAQIBAQECAgICAgQDAgICAgUEBAMEBg==',
  '',
  'X-ANDROID-CUSTOM:vnd.android.cursor.item/im;ipek.y;3;;;-1;Instagram;;;',
  'BDAY:1991-07-09',
)

export const IPHONE_CARD = card(
  'VERSION:3.0',
  'N:حداد;ليلى;;;',
  'FN:ليلى حداد',
  'item1.EMAIL;type=INTERNET;type=pref:layla@example.org',
  'item1.X-ABLabel:_$!<Other>!$_',
  'TEL;type=WORK;type=VOICE;type=pref:030 23125022',
  'item2.TEL:\u202a+49\u00a0171\u00a03920022\u202c',
  'item2.X-ABLabel:WhatsApp',
  'X-SOCIALPROFILE;type=Instagram;x-user=layla.h:x-apple:layla.h',
  'NOTE:Empfindlich\\, bitte\\nvorsi',
  ' chtig\\; danke',
  'BDAY;X-APPLE-OMIT-YEAR=1604:1604-12-31',
)

export const VERSION_4_CARD = card(
  'VERSION:4.0',
  'FN:Anna Berg',
  'TEL;VALUE=uri;TYPE="voice,home":tel:+49-30-23125023',
  'TEL;VALUE=uri;PREF=1;TYPE="voice,cell":tel:+49-171-3920023',
  'URL:https://www.instagram.com/anna.berg/',
  'ADR:;;Am Markt 1;Berlin;;;',
  'BDAY:--0403',
)

export const OUTLOOK_CARD = card(
  'VERSION:2.1',
  'N;LANGUAGE=de;CHARSET=Windows-1252;ENCODING=QUOTED-PRINTABLE:M=FCller;J=F6rdis',
  'FN;CHARSET=Windows-1252;QUOTED-PRINTABLE:M=FCller, J=F6rdis',
  'ORG:Berg GmbH',
  'TEL;WORK;FAX:030 23125025',
  'TEL;WORK;VOICE:030 23125024',
  'TEL;CELL;VOICE:0171 3920024',
  'BDAY:19880403',
)

export const PIZZERIA_CARD = card('VERSION:3.0', 'N:;;;;', 'FN:', 'ORG:Pizzeria Roma;', 'TEL:030 23125026')

export const PHONE_BOOK = ANDROID_CARD + IPHONE_CARD + VERSION_4_CARD + OUTLOOK_CARD + PIZZERIA_CARD

/** Outlook's name for a zone, which only its definition in the file explains. */
export const OUTLOOK_ZONE = `BEGIN:VTIMEZONE
TZID:GMT Standard Time
BEGIN:STANDARD
DTSTART:16011028T020000
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10
TZOFFSETFROM:+0100
TZOFFSETTO:-0000
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:16010325T010000
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3
TZOFFSETFROM:-0000
TZOFFSETTO:+0100
END:DAYLIGHT
END:VTIMEZONE`
