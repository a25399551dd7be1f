-- AlterTable
ALTER TABLE "Booking" ADD COLUMN "usesCourseVisit" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Course" ADD COLUMN "recheckAt" TIMESTAMP(3);

-- CreateIndex
CREATE INDEX "Course_recheckAt_idx" ON "Course"("recheckAt");

-- The worker works out each course once more, since its due date and its no-shows' values followed older rules.
UPDATE "Course" SET "recheckAt" = "createdAt";
