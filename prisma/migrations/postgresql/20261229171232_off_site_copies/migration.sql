-- AlterTable
ALTER TABLE "Salon" ADD COLUMN     "offSite" JSONB;

