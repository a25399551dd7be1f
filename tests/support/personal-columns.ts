/**
 * Every table, with each column that can hold text. `erased` ones hold a client's data and lose it when she is
 * erased; `restricted` ones keep it until their date; `other` ones hold none, or none without the first two.
 */
export const COLUMNS = {
  Client: {
    erased: 'name foldedName email phone secondPhone instagram birthday alert notes searchText',
    other: 'locale',
  },
  ClientAlias: { erased: 'name foldedName email phone instagram' },
  AdvertisingChoice: { erased: 'address', other: 'channel wording locale way recordedBy refusalKey' },
  FormerClientId: {},
  DistinctClients: {},
  Membership: { erased: 'number', other: 'tier expiresOn' },
  Course: { other: 'serviceName status dueOn extraServiceIds billing' },
  CourseVisit: {},
  AnswerSheet: { erased: 'answers', other: 'way locale consentText acknowledgedBy' },
  Recall: { other: 'kind channel' },
  Consultation: {
    restricted: 'clientName remarks signature plan answers',
    other: 'advisedBy advisedOn services device method locale text recordedBy keepUntil voidReason voidedBy',
  },
  Booking: {
    erased: 'name email phone note remark searchText',
    other: 'locale status cancelReason source linkSource coursePlaces acceptedConflicts',
  },
  BookingLine: { other: 'serviceName priceKind' },
  BookingRequest: { erased: 'key fingerprint', other: 'receipt' },
  TreatmentNote: { erased: 'area deviceSettings reaction zones', other: 'writtenBy' },
  WaitingEntry: {
    erased: 'name foldedName email phone',
    other: 'locale serviceIds dates lastDate dayParts freeWhenAsked offers key',
  },
  PhotoConsent: { erased: 'signature', other: 'method locale text recordedBy withdrawnBy' },
  Photo: { erased: 'zone bytes', other: 'moment takenBy' },
  ContactMessage: { erased: 'name email phone message', other: 'locale' },
  FollowUp: { erased: 'to', other: 'kind dueOn' },
  Told: { erased: 'to', other: 'channel visit' },
  Event: { other: 'type data' },
  EventCursor: { other: 'subscriber' },
  Notice: {
    erased: 'to wording failureDetail',
    other: 'data channel kind locale key messageId status failure delivery',
  },
  Change: { erased: 'label', other: 'username entity action fields' },
  Import: { other: 'kind' },
  // The hashes of her rows go with her. The test of undoing checks that.
  ImportedRecord: { other: 'entity key content stamp former' },

  Salon: {
    other:
      'revision retentionHold settings offSite website websiteDraft earlierWebsite wording followUps questionnaire',
  },
  Secret: { other: 'name value' },
  ConsentForm: { other: 'text' },
  Category: { other: 'slug name description imageUrl' },
  Service: {
    other:
      'slug name description longDescription benefits includes preparation aftercare imageUrl imageLarge priceKind heading addOnTo',
  },
  Combination: { other: 'name serviceIds' },
  FormerSlug: { other: 'slug' },
  Therapist: { other: 'name shifts' },
  CalendarFeed: { other: 'tokenHash' },
  Skill: {},
  ShiftException: { other: 'date ranges' },
  Equipment: { other: 'name' },
  EquipmentNeed: {},
  Device: {
    other: 'name kind maker model serialNumber settings firstUsedOn retiredOn keepUntil formerEquipment',
  },
  DeviceEntry: { other: 'kind date party text instructed nextDueOn recordedBy' },
  Certificate: { other: 'holder kind issuer validFrom validUntil' },
  Proof: { other: 'fileName mediaType bytes' },
  SpecialHours: { other: 'label fromDate toDate hours' },
  FormerHours: { other: 'lastDate hours' },
  OpenedHoliday: { other: 'date' },
  Block: { other: 'reason' },
  Image: { other: 'id bytes' },
  User: { other: 'username firstName email imageUrl passwordHash' },
  SecondFactor: { other: 'secret recoveryHashes' },
  // `task` holds a client's data only while she holds the device. The handover's test checks its erasure.
  SignIn: { other: 'tokenHash userAgent lockId task' },
  PushSubscription: { other: 'endpoint p256dh auth locale topics quietFrom quietUntil' },
  ApiToken: { other: 'name tokenHash permissions' },
  Webhook: { other: 'url types stopReason' },
  WebhookSecret: { other: 'value' },
  AccountLink: { other: 'tokenHash' },
  GuestPass: { other: 'tokenHash browserHash addressHash clientIds' },
  Replay: { other: 'id runId reply' },
  Throttle: { other: 'key' },
}

/** As `Table.column`, sorted. */
export function columnsThatAre(...kinds) {
  return Object.entries(COLUMNS)
    .flatMap(([table, columns]) =>
      kinds.flatMap((kind) => columns[kind]?.split(' ') ?? []).map((column) => `${table}.${column}`),
    )
    .sort()
}
