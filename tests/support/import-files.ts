import iconv from 'iconv-lite'

// Sample files as salons bring them. Everyone in them is made up.

export const GERMAN_LIST = [
  'Meine Kundinnen, Dezember 2026;;;;;',
  ';;;;;',
  'Vorname;Nachname;Handy;E-Mail;Geburtstag;Notiz',
  'Jördis;Müller;0171 3920011;J.Mueller@Example.org ;03.04.1988;"Empfindliche Haut;\r\nkein Wachs"',
  'Anna;Weiß;1713920012;;31.12.;',
  ';;;;;',
  'Jördis;Müller;+49 (0)171 3920011;j.mueller@example.org;;',
  'Lena;Groß;4,91714E+11;lena@example.org;;',
].join('\r\n')
export const GERMAN_FILE = iconv.encode(GERMAN_LIST, 'windows-1252')

export const PHONE_CONTACTS = [
  '\ufeffFirst Name,Middle Name,Last Name,Birthday,Notes,Labels,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value',
  'İpek,,Yılmaz,1991-07-09,,* myContacts,* Home,ipek@example.org,Mobile,+49 171 3920021 ::: 030 23125021',
  'ليلى,,حداد,,,* myContacts,,,Mobile,٠١٧١٣٩٢٠٠٢٢',
  'Elif,,Yılmaz,,=daughter,* myContacts,* Home,ipek@example.org,Mobile,+49 171 3920021',
].join('\n')

export const OTHER_SERVICES = [
  '"Service Name","Retail Price","Duration","Description","Category Name","Service ID"',
  '"Fußpflege ","45.00","45m","Fußbad, Nagelpflege\nund Massage","Hände & Füße","7"',
  '"Kaş Şekillendirme","19.90","20m","","Augen",""',
  '"Bridal Styling","1,200.00","2h 30m","Trial and wedding day","Hair","7"',
].join('\n')

export const OTHER_BOOKINGS = [
  'Appt. ref.,Client,Team member,Status,Created date,Scheduled date,Service,Duration (mins),Net sales',
  'B1,İpek Yılmaz,Nour,Completed,"01 Oct 2026, 9:12am","14 Oct 2026, 10:30am",Kaş Şekillendirme,20min,19.90',
  'B2,Anna Weiß,Nour,No Show,"02 Nov 2026, 6:40pm","16 Nov 2026, 12:00pm",Fußpflege,1h 10min,0.00',
  'B3,Jördis Müller,Nour,Confirmed,"20 Dec 2026, 12:05am","30 Mar 2027, 5:00pm",Fußpflege,45min,45.00',
  'B4,Elif Yılmaz,Nour,New,"21 Dec 2026, 1:00pm","30 Mar 2027, 5:30pm",Kaş Şekillendirme,20min,19.90',
].join('\n')

export function manyClients(count) {
  const rows = Array.from({ length: count }, (_, n) => `Sample ${n},sample${n}@example.org`)
  return ['Name,Email', ...rows].join('\n')
}

export const SAMPLE_PRICE_LIST = [
  'Kategorie;Name;Preis;Dauer;6er-Paket',
  'Licht;Beratung;kostenlos;20;',
  'Licht;Achseln;39;10;195',
  'Licht;Intim komplett;69;20;345',
  'Licht;Achseln + Intim;95;30;475',
  'Licht;Achseln + Rücken;120;40;',
  'Salon;Pflege;+15;10;',
  'Salon;Föhnen kurz;22;30;',
  'Salon;Föhnen lang;35;50;',
  'Salon;Ansatz;ab 45;85;',
  'Salon;Farbe;65-95;110;',
  'Salon;Balayage;ab 149;180;',
  'Salon;Braut;auf Anfrage;240;',
  'Brauen;Faden;12,50 €;15 Min.;',
].join('\n')
