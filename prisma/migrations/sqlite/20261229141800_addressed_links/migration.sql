ALTER TABLE "Booking" ADD COLUMN "linkVersion" INTEGER NOT NULL DEFAULT 0;
ALTER TABLE "Booking" ADD COLUMN "wasPlainLinkSent" BOOLEAN NOT NULL DEFAULT false;
ALTER TABLE "WaitingEntry" ADD COLUMN "linkVersion" INTEGER NOT NULL DEFAULT 0;

-- Until now every mail carried the plain link. The guest of an imported booking has it only if she was written to.
UPDATE "Booking" SET "wasPlainLinkSent" = true
WHERE "email" IS NOT NULL
  AND (NOT "isImported" OR "id" IN (SELECT "bookingId" FROM "Notice" WHERE "status" = 'sent'));
