-- AlterTable
ALTER TABLE "Consultation" ADD COLUMN "withdrawnUpToId" INTEGER;

-- AlterTable
ALTER TABLE "SignIn" ADD COLUMN "holderId" INTEGER;
ALTER TABLE "SignIn" ADD COLUMN "lockId" TEXT;
ALTER TABLE "SignIn" ADD COLUMN "task" JSONB;

