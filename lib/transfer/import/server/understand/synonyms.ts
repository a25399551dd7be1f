import type { Column, ImportKind } from '../../columns'

type Synonyms<Kind extends ImportKind> = Partial<Record<Column<Kind>, string>>

const PERSON = {
  name: 'client name, customer name, invitee name, kundenname, name der kundin, اسم العميلة, اسم العميل | full name, last name first name, name vorname, nachname vorname, vorname nachname, client, customer, guest, display name, anzeigename, contact name, kundin, kunde, vollständiger name, vor- und nachname, ad soyad, adı soyadı, isim soyisim, müşteri, müşteri adı, isim, adı, الاسم الكامل, العميلة, العميل',
  firstName: 'given name, forename, rufname',
  lastName: 'surname, family name, familienname, soyadı, soyisim, اللقب, الاسم الأخير, العائلة, الكنية',
  phone:
    'mobile, mobile phone, phone mobile, mobil tel, cell, cell phone, handy, mobil, mobiltelefon, telefon mobil, tel mobil, cep, cep tel, cep telefonu, gsm, الجوال, الموبايل, المحمول, الهاتف المحمول | phone 1, phone 1 value, telefon 1, telephone, tel, primary phone, haupttelefon, text reminder, rufnummer, التلفون, whatsapp',
  secondPhone:
    'phone 2, phone 2 value, second phone, other phone, home phone, business phone, work phone, car phone, company main phone, landline, telefon 2, festnetz, telefon privat, tel privat, telefon geschäftlich, tel dienstlich, telefon firma, weiteres telefon, autotelefon, sabit telefon, ev telefonu, هاتف آخر, الهاتف الثابت',
  email:
    'email address, e-mail 1 value, primary email, secondary email, primäre e-mail-adresse, sekundäre e-mail-adresse, mail, e-mail-adresse, mailadresse, e-posta adresi, البريد, الإيميل, بريد إلكتروني',
  dialCode: 'dialling code, calling code, phone country code, landesvorwahl, مفتاح الدولة',
  locale: 'preferred language',
  createdAt:
    'created, created date, created at, date created, added, date added, date scheduled, event created date & time, booked on, client since, erstellt, erstellt am, gebucht am, kundin seit, oluşturulma tarihi',
}
/** Almas has no field for a postal address, so those in other systems' exports join the notes. */
const POSTAL =
  'address, address line, street address, apartment suite, apartement suite, area, city, post code, postal code, home street, home address, home city, home postal code, home post code, home zipcode, business street, business city, business postal code, work address, work city, work post code, work zipcode, other street, other city, other postal code, address formatted, straße privat, ort privat, postleitzahl privat, straße geschäftlich, ort geschäftlich, postleitzahl geschäftlich, privat adresse, privat ort, privat plz, dienstlich adresse, dienstlich ort, dienstlich plz'
const HEALTH =
  'allergy, allergies, diabetes, pacemaker, pregnant, epilepsy, herzschrittmacher, schwanger, schwangerschaft, epilepsie, diyabet, hamile, السكري, حامل, medical notes, medical conditions, medication, medications, contraindications, allergie, allergien, unverträglichkeiten, medikamente, gesundheit, vorerkrankungen, kontraindikationen, alerji, alerjiler, ilaçlar, حساسية, الأدوية'
const NOTES =
  'note, notes, comment, comments, remarks, memo, notes on the client file, notiz, notizen, bemerkung, bemerkungen, anmerkung, anmerkungen, kommentar, hinweise, not, notlar, açıklama, ملاحظة, الملاحظات'
const PRICE =
  'price incl vat, preis brutto, preis inkl mwst, kdv dahil fiyat | retail price, event price, amount, cost, gross sales, net sales, total, betrag, bruttopreis, umsatz, ücret, tutar, المبلغ, التكلفة'
const DURATION = 'duration, length, minutes, mins, dauer, minuten, süre, dakika, المدة'
const SERVICE =
  'service name, treatment, treatment name, appointment type, leistung, dienstleistung, anwendung, hizmet adı, işlem, اسم الخدمة, الجلسة'
const CLEAN_UP = 'clean-up, extra time, buffer, buffer time, nachbereitung, puffer, pufferzeit, temizlik'

/**
 * Headings beyond our own, from other systems and home-made lists. Of two that fit, the earlier one wins. Those
 * before a bar also win over ours: beside "Appointment date", the column "Date" is something else.
 */
export const SYNONYMS: { [Kind in ImportKind]: Synonyms<Kind> } = {
  clients: {
    ...PERSON,
    instagram: 'insta, ig, instagram name, instagram handle, instagram profil, إنستجرام, انستا',
    alert: 'alerts, staff alert, client alert, block reason, warning, warnung, achtung, تحذير',
    isBlocked:
      'blocked from online booking, banned, blacklist, blacklisted, blockiert, sperre, engelli müşteri, kara liste, محظور',
    middleName: 'additional name, weitere vornamen',
    birthday:
      'date of birth, birth date, dob, born, geburtsdatum, geb, geboren, geb datum, geb am, geboren am, doğum tarihi, الميلاد, عيد الميلاد',
    notes: NOTES,
    health: HEALTH,
    details: `${POSTAL}, nickname, spitzname, tags, category, kategorie, custom, benutzerdef, custom field value`,
  },
  services: {
    name: `service name, treatment name | ${SERVICE}, service, behandlung, hizmet, الخدمة, title, bezeichnung, titel`,
    category:
      'category name, service category, group, gruppe, rubrik, bereich, grup, kategori adı, القسم, التصنيف',
    description: 'short description, details, kurzbeschreibung, kısa açıklama',
    price: PRICE,
    duration: `${DURATION}, time, zeit`,
    cleanupMinutes: CLEAN_UP,
    imageUrl: 'image, image url, photo, foto, resim',
    isBookableOnline: 'online booking, online bookable, online, online buchbar, online-buchung',
    coursePrice:
      'package price, package of 6, course of 6, 6 sessions, paketpreis, kurpreis, 6er-Paket, 6er-Karte, 6er-Kur, 6er-Abo, 6 sitzungen, 6 seans, 6 seans paketi, paket fiyatı, سعر الباقة, باقة 6 جلسات, 6 جلسات',
    isActive: 'status, enabled, durum, الحالة',
  },
  bookings: {
    ...PERSON,
    reference:
      'appt ref, appointment ref, appointment id, booking id, booking ref, booking number, event uuid, ref, terminnummer, termin nr, buchungs nr',
    date: 'scheduled date, appointment date, start date, start date & time, termindatum, startdatum, randevu tarihi, تاريخ الموعد | date and time, date time, starts at, termin, datum und uhrzeit, datum uhrzeit, الموعد, day, tag',
    time: 'start time, scheduled time, appointment time, startzeit, başlangıç saati, randevu saati, وقت البدء | appt slot, start, from, beginn, von, uhrzeit von, zeit, başlangıç, الساعة',
    endTime: 'end time, end date & time, ends at, until, to, endzeit, bis, uhrzeit bis, bitiş saati',
    service: `${SERVICE}, services, leistungen, behandlungen, event type name, type`,
    therapist:
      'team member, staff, staff member, staff name, employee, provider, stylist, calendar, user name, mitarbeiterin, mitarbeiter, kosmetikerin, personel, çalışan, الموظفة, الموظف, team',
    duration: DURATION,
    cleanupMinutes: CLEAN_UP,
    price: PRICE,
    status: 'appointment status, booking status, terminstatus |',
    isCancelled:
      'canceled, cancelled on, cancelled date, cancellation date, abgesagt, storno, storniert am, iptal',
    noShow: 'marked as no-show',
    source: 'channel, booking source, kanal',
    note: `${NOTES}, meeting notes, note from business`,
    remark: 'note from client',
    health: HEALTH,
    details: 'address, cancellation reason, question, response, label, amount paid online, prepayments',
  },
  courses: {
    ...PERSON,
    service: `${SERVICE}, course, package, kur, paket, zone, الباقة`,
    courseVisits:
      'visits, sessions, total sessions, total visits, number of sessions, termine, sitzungen, anzahl, gesamt, sitzungen gesamt, termine gesamt, seans, seans sayısı, toplam seans, عدد الجلسات',
    usedVisits:
      'used, used visits, visits used, sessions used, used sessions, redeemed, done, genutzt, verbraucht, bereits genutzt, eingelöst, erledigt, stand, kullanılan, kullanılan seans, المستخدمة, الجلسات المستخدمة',
    visitsLeft:
      'left, remaining, remaining sessions, sessions remaining, sessions left, offen, rest, übrig, verbleibend, kalan, kalan seans, المتبقي',
    price: `package price, course price, paketpreis, kurpreis, gesamtpreis, paket fiyatı, سعر الباقة, ${PRICE}`,
    billing: 'payment, paid, zahlung, zahlungsart, bezahlung, bezahlt, ödeme, الدفع',
    courseRecommendedDays: 'interval days, abstand in tagen',
    notes: NOTES,
    health: HEALTH,
  },
}

/** Headings of other systems' bookkeeping. Such a column is left out without a question, whatever it holds. */
export const PASSED_OVER = [
  // Fresha
  'gender, newsletter, marketing, accepts marketing, accepts sms marketing, referral source, resource, category, created by, cancelled by, appt slot, tax, treatment type, available for, voucher sales, commissions, sku, state, country',
  // Acuity and Calendly
  'timezone, time zone, invitee time zone, paid, scheduled by, certificate code, team, canceled by, user email, guest emails, payment currency, utm source, utm medium, utm campaign, utm term, utm content',
  // Square
  'company name, creation source, email subscription status, instant profile, location type, location name',
  // Outlook and Thunderbird
  'title, suffix, initials, company, department, job title, organization, organisation, screen name, e-mail type, e-mail display name, priority, sensitivity, categories, web page, home fax, business fax, other fax, fax, pager, home state, home county, home country, home country/region, business state, business country/region, work state, work county, work country, anrede, geschlecht, firma, şirket, الشركة, abteilung, position, initialen, e-mail typ, e-mail angezeigter name, priorität, vertraulichkeit, kategorie, kategorien, land/region privat, land/region geschäftlich, privat land, dienstlich land, privat bundesland, dienstlich bundesland, fax-nummer, fax number, pager-nummer, pager number, arbeitstitel, webseite',
  // Google
  'labels, group membership, photo, file as, name prefix, name suffix, phone label, phone type, e-mail label, address label, address type, address street, address city, address region, address postal code, address country, organization name, organization title, organization type, relation label, relation type, event label, event type, website type, website label, website value, custom field label',
].join()

/** A location is the salon, or in Calendly the number on which the guest is called. Outlook's "Privat" is a yes or no. */
export const PASSED_OVER_UNLESS_PHONE = ['location', 'privat']

/** Status words that mean something else in one system, which is known by headings that no other has. */
export const DIALECTS = [
  // In Fresha, a booking is "New" until someone gives it another status.
  { knownBy: 'appt slot, fees charged, prepayments', statuses: new Map([['new', 'booked']]) },
]
