-- A line keeps its list price, and holds a course's share beside it.
ALTER TABLE "BookedTreatment" RENAME TO "BookingLine";
ALTER SEQUENCE "BookedTreatment_id_seq" RENAME TO "BookingLine_id_seq";
ALTER TABLE "BookingLine" RENAME CONSTRAINT "BookedTreatment_pkey" TO "BookingLine_pkey";
ALTER TABLE "BookingLine" RENAME CONSTRAINT "BookedTreatment_bookingId_fkey" TO "BookingLine_bookingId_fkey";
ALTER TABLE "BookingLine" RENAME CONSTRAINT "BookedTreatment_serviceId_fkey" TO "BookingLine_serviceId_fkey";
ALTER TABLE "BookingLine" RENAME CONSTRAINT "BookedTreatment_therapistId_fkey" TO "BookingLine_therapistId_fkey";
ALTER INDEX "BookedTreatment_startsAt_idx" RENAME TO "BookingLine_startsAt_idx";
ALTER INDEX "BookedTreatment_serviceId_idx" RENAME TO "BookingLine_serviceId_idx";
ALTER INDEX "BookedTreatment_therapistId_startsAt_idx" RENAME TO "BookingLine_therapistId_startsAt_idx";
DROP INDEX "BookedTreatment_bookingId_position_key";
CREATE INDEX "BookingLine_bookingId_position_idx" ON "BookingLine"("bookingId", "position");
ALTER TABLE "BookingLine" RENAME COLUMN "priceCents" TO "listPriceCents";
ALTER TABLE "BookingLine" ADD COLUMN "courseShareCents" INTEGER;

-- The share stood in the price of the booking's first line of the course's service, unless the booking was cancelled.
UPDATE "BookingLine" SET "courseShareCents" = "listPriceCents", "listPriceCents" = v."singlePriceCents"
FROM "CourseVisit" v
JOIN "Course" c ON c."id" = v."courseId"
JOIN "Booking" b ON b."id" = v."bookingId" AND b."status" <> 'cancelled'
WHERE "BookingLine"."id" = (
    SELECT l."id" FROM "BookingLine" l
    WHERE l."bookingId" = v."bookingId" AND l."serviceId" = c."serviceId"
    ORDER BY l."position" LIMIT 1
);
ALTER TABLE "CourseVisit" DROP COLUMN "singlePriceCents";

-- What rules read from the change log moves to the records that it is about.
ALTER TABLE "Salon" ADD COLUMN "hoursVersion" INTEGER NOT NULL DEFAULT 1;
ALTER TABLE "Salon" ADD COLUMN "importedAt" TIMESTAMP(3);
ALTER TABLE "Salon" ADD COLUMN "backedUpAt" TIMESTAMP(3);
UPDATE "Salon" SET
    "importedAt" = (SELECT "at" FROM "Change" WHERE "entity" = 'import' ORDER BY "id" DESC LIMIT 1),
    "backedUpAt" = (SELECT "at" FROM "Change" WHERE "entity" = 'backup' AND "action" = 'created' ORDER BY "id" DESC LIMIT 1);

-- The log does not say which conflicts an overbooking accepted. It covered each one whose cause was not edited
-- afterwards, so all of those are stored. A key without a conflict does no harm, since an edit outdates it.
ALTER TABLE "Booking" ADD COLUMN "acceptedConflicts" JSONB;
WITH "overbooked" AS (
    SELECT b."id", b."startsAt", MAX(c."id") AS "changeId"
    FROM "Change" c JOIN "Booking" b ON b."id" = c."entityId"
    WHERE c."entity" = 'booking' AND c."fields" -> 'overbooked' IS NOT NULL
    GROUP BY b."id", b."startsAt"
), "hours" AS (
    SELECT COALESCE(MAX("id"), 0) AS "changeId" FROM "Change"
    WHERE "entity" IN ('holiday', 'specialHours')
        OR ("entity" = 'settings' AND ("fields" -> 'openingHours' IS NOT NULL OR "fields" -> 'holidayRegion' IS NOT NULL))
), "accepted" AS (
    SELECT o."id", 'hours v1' AS "key" FROM "overbooked" o, "hours" h WHERE h."changeId" < o."changeId"
    UNION
    SELECT o."id", 'block ' || k."id" FROM "overbooked" o JOIN "Block" k ON k."endsAt" > o."startsAt"
    WHERE NOT EXISTS (SELECT 1 FROM "Change" WHERE "entity" IN ('block') AND "entityId" = k."id" AND "id" > o."changeId")
    UNION
    SELECT o."id", 'equipment ' || e."id" || ' v' || e."version" FROM "overbooked" o, "Equipment" e
    WHERE NOT EXISTS (SELECT 1 FROM "Change" WHERE "entity" IN ('equipment') AND "entityId" = e."id" AND "id" > o."changeId")
    UNION
    SELECT o."id", 'skill ' || t."id" || ' v' || t."version" FROM "overbooked" o, "Therapist" t
    WHERE NOT EXISTS (SELECT 1 FROM "Change" WHERE "entity" IN ('therapist') AND "entityId" = t."id" AND "id" > o."changeId")
    UNION
    SELECT o."id", 'off-shift ' || t."id" || ' v' || t."version" || ' hours v1' FROM "overbooked" o, "Therapist" t, "hours" h
    WHERE h."changeId" < o."changeId"
        AND NOT EXISTS (SELECT 1 FROM "Change" WHERE "entity" IN ('therapist', 'shiftException') AND "entityId" = t."id" AND "id" > o."changeId")
)
UPDATE "Booking" SET "acceptedConflicts" = a."keys"
FROM (SELECT "id", jsonb_agg("key") AS "keys" FROM "accepted" GROUP BY "id") a
WHERE a."id" = "Booking"."id";

-- The outbox serves every channel.
ALTER TABLE "Mail" RENAME TO "Notice";
ALTER SEQUENCE "Mail_id_seq" RENAME TO "Notice_id_seq";
ALTER TABLE "Notice" RENAME CONSTRAINT "Mail_pkey" TO "Notice_pkey";
ALTER TABLE "Notice" RENAME CONSTRAINT "Mail_bookingId_fkey" TO "Notice_bookingId_fkey";
ALTER TABLE "Notice" RENAME CONSTRAINT "Mail_contactMessageId_fkey" TO "Notice_contactMessageId_fkey";
ALTER INDEX "Mail_status_dueAt_idx" RENAME TO "Notice_status_dueAt_idx";
ALTER INDEX "Mail_to_sentAt_idx" RENAME TO "Notice_to_sentAt_idx";
ALTER INDEX "Mail_expiresAt_idx" RENAME TO "Notice_expiresAt_idx";
ALTER INDEX "Mail_bookingId_idx" RENAME TO "Notice_bookingId_idx";
ALTER INDEX "Mail_contactMessageId_idx" RENAME TO "Notice_contactMessageId_idx";
ALTER INDEX "Mail_waitingEntryId_idx" RENAME TO "Notice_waitingEntryId_idx";
ALTER TABLE "Notice" ADD COLUMN "channel" TEXT NOT NULL DEFAULT 'mail';
DROP INDEX "Mail_key_key";
CREATE UNIQUE INDEX "Notice_channel_key_key" ON "Notice"("channel", "key");

CREATE TABLE "Told" (
    "id" SERIAL NOT NULL,
    "bookingId" INTEGER NOT NULL,
    "channel" TEXT NOT NULL,
    "to" TEXT,
    "visit" JSONB,
    "toldAt" TIMESTAMP(3),
    "noticeId" INTEGER,
    CONSTRAINT "Told_pkey" PRIMARY KEY ("id"),
    CONSTRAINT "Told_bookingId_fkey" FOREIGN KEY ("bookingId") REFERENCES "Booking" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Told_noticeId_fkey" FOREIGN KEY ("noticeId") REFERENCES "Notice" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);
CREATE INDEX "Told_bookingId_idx" ON "Told"("bookingId");
CREATE INDEX "Told_noticeId_idx" ON "Told"("noticeId");

-- What a guest knew before her first mail comes first, then each mail in its order.
INSERT INTO "Told" ("bookingId", "channel", "to", "visit")
SELECT n."bookingId", 'mail', n."data" -> 'known' ->> 'email', NULLIF(n."data" -> 'known', 'null')
FROM "Notice" n
WHERE n."id" IN (
    SELECT MIN("id") FROM "Notice"
    WHERE "kind" IN ('received', 'confirmed', 'moved', 'cancelled') AND "status" <> 'dropped' AND "bookingId" IS NOT NULL
    GROUP BY "bookingId"
);
INSERT INTO "Told" ("bookingId", "channel", "to", "visit", "toldAt", "noticeId")
SELECT "bookingId", 'mail', "to", "data" -> 'visit', "createdAt", CASE WHEN "data" ->> 'by' = 'staff' THEN "id" END
FROM "Notice"
WHERE "kind" IN ('received', 'confirmed', 'moved', 'cancelled') AND "status" <> 'dropped' AND "bookingId" IS NOT NULL
ORDER BY "id";

CREATE TABLE "Event" (
    "id" SERIAL NOT NULL,
    "type" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "isByStaff" BOOLEAN NOT NULL,
    "bookingId" INTEGER,
    "data" JSONB NOT NULL,
    CONSTRAINT "Event_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "EventCursor" (
    "subscriber" TEXT NOT NULL,
    "eventId" INTEGER NOT NULL,
    CONSTRAINT "EventCursor_pkey" PRIMARY KEY ("subscriber")
);
