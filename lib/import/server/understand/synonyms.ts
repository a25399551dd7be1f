import type { Column, ImportKind } from '../../columns'

type Synonyms<Kind extends ImportKind> = Partial<Record<Column<Kind>, string>>

const PERSON = {
  name: 'full name, client name, customer name, client, customer, guest, display name, contact name, kundin, kunde, kundenname, name der kundin, vollständiger name, vor- und nachname, ad soyad, adı soyadı, isim soyisim, müşteri, müşteri adı, isim, adı, الاسم الكامل, اسم العميلة, اسم العميل, العميلة, العميل',
  firstName: 'given name, forename, client first name, customer first name, rufname',
  lastName:
    'surname, family name, client last name, customer last name, familienname, soyadı, soyisim, اللقب, الاسم الأخير, العائلة, الكنية',
  phone:
    'mobile, mobile number, mobile phone, cell, cell phone, handy, handynummer, mobil, mobilnummer, mobiltelefon, cep, cep telefonu, gsm, الجوال, رقم الجوال, الموبايل, المحمول, phone 1 value, phone number, telephone, tel, client phone, customer phone, primary phone, telefonnummer, telefon nr, tel nr, rufnummer, telefon numarası, telefon no, رقم الهاتف, هاتف, whatsapp',
  email:
    'email address, e-mail 1 value, client email, customer email, mail, e-mail-adresse, mailadresse, e-posta adresi, البريد, الإيميل, بريد إلكتروني',
  locale: 'preferred language',
  createdAt:
    'created, created date, created at, date created, added, date added, booked on, client since, erstellt, erstellt am, gebucht am, kundin seit, oluşturulma tarihi',
}
const PRICE =
  'retail price, amount, cost, gross sales, net sales, total, betrag, bruttopreis, umsatz, ücret, tutar, المبلغ, التكلفة'
const DURATION = 'duration, length, minutes, mins, dauer, minuten, behandlungsdauer, süre, dakika, المدة'
const SERVICE =
  'service name, treatment, treatment name, appointment type, leistung, dienstleistung, anwendung, hizmet adı, işlem, اسم الخدمة, الجلسة'
const CLEAN_UP = 'clean-up, extra time, buffer, buffer time, nachbereitung, puffer, pufferzeit, temizlik'

/** Headings beyond our own, from other systems and home-made lists. Of two that fit, the earlier one wins. */
export const SYNONYMS: { [Kind in ImportKind]: Synonyms<Kind> } = {
  clients: {
    ...PERSON,
    middleName: 'additional name, weitere vornamen',
    secondPhone:
      'phone 2, phone 2 value, second phone, other phone, home phone, business phone, landline, telefon 2, festnetz, telefon privat, sabit telefon, ev telefonu, هاتف آخر, الهاتف الثابت',
    birthday:
      'date of birth, birth date, dob, born, geburtsdatum, geb, geboren, geb datum, doğum tarihi, الميلاد, عيد الميلاد',
    notes:
      'note, comment, comments, remarks, client notes, notiz, bemerkung, bemerkungen, anmerkung, anmerkungen, kommentar, not, açıklama, ملاحظة, الملاحظات',
  },
  services: {
    name: `${SERVICE}, service, behandlung, hizmet, الخدمة, title, bezeichnung, titel`,
    category:
      'category name, service category, group, gruppe, rubrik, bereich, grup, kategori adı, القسم, التصنيف',
    description: 'short description, details, kurzbeschreibung, kısa açıklama',
    price: PRICE,
    duration: `${DURATION}, time, zeit`,
    cleanupMinutes: CLEAN_UP,
    imageUrl: 'image, image url, photo, foto, resim',
    isActive: 'status, enabled, durum, الحالة',
  },
  bookings: {
    ...PERSON,
    reference:
      'appt ref, appointment ref, appointment id, booking id, booking ref, booking number, ref, terminnummer, termin nr, buchungs nr',
    date: 'scheduled date, appointment date, start date, date and time, date time, starts at, termin, termindatum, datum und uhrzeit, datum uhrzeit, randevu tarihi, تاريخ الموعد, الموعد, day, tag',
    time: 'start time, scheduled time, appointment time, appt slot, start, from, zeit, beginn, startzeit, von, başlangıç, başlangıç saati, randevu saati, الساعة, وقت البدء',
    endTime: 'end time, ends at, until, to, endzeit, bis, bitiş saati',
    service: `${SERVICE}, services`,
    therapist:
      'team member, staff, staff member, staff name, employee, provider, stylist, calendar, mitarbeiterin, mitarbeiter, kosmetikerin, personel, çalışan, الموظفة, الموظف',
    duration: DURATION,
    cleanupMinutes: CLEAN_UP,
    price: PRICE,
    status: 'appointment status, booking status, terminstatus',
    source: 'channel, booking source, kanal',
    note: 'notes, comment, comments, remarks, notizen, bemerkung, bemerkungen, kommentar, notlar, açıklama, ملاحظات',
  },
}
