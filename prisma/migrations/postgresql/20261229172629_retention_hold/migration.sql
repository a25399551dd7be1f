-- AlterTable
ALTER TABLE "Salon" ADD COLUMN     "agreedAt" TIMESTAMP(3),
ADD COLUMN     "clockSeenAt" TIMESTAMP(3),
ADD COLUMN     "retentionHold" TEXT;

