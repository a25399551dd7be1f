-- AlterTable
ALTER TABLE "Salon" ADD COLUMN "agreedAt" DATETIME;
ALTER TABLE "Salon" ADD COLUMN "clockSeenAt" DATETIME;
ALTER TABLE "Salon" ADD COLUMN "retentionHold" TEXT;

