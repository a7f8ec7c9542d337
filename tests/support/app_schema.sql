-- An events app's database as Prisma would make it: native enums, arrays, none of Usher's own columns, and no
-- index beyond the keys.
create type event_state as enum ('DRAFT', 'PUBLISHED', 'CANCELLED');
create type audience as enum ('PUBLIC', 'PRIVATE', 'MEMBER_ONLY');
create type attendance as enum ('PHYSICAL', 'ONLINE', 'HYBRID');
create type tier_audience as enum ('PUBLIC', 'CODE_REQUIRED', 'HIDDEN');
create type reply as enum ('CONFIRMED', 'CANCELLED', 'WAITLIST');
create type standing as enum ('MEMBER', 'MODERATOR', 'ADMIN');
create type bond as enum ('PENDING', 'ACCEPTED', 'BLOCKED');

create table alembic_version (version_num text);
create table "Location" (id text primary key, slug text, name text, timezone text, country text);
create table "Category" (id text primary key, slug text, name text, subcategories text[]);
create table "User" (
  id text primary key, username text, name text, "locationId" text, interests text[], industry text, profession text,
  email text default 'someone@example.org', password text default 'a hash'
);
create table "Friendship" (id text primary key, status bond, "userId" text, "friendId" text);
create table "UserCategory" ("interestLevel" int, "userId" text, "categoryId" text, primary key ("userId", "categoryId"));
create table "Community" (id text primary key, slug text, name text, "isPublic" bool default true, description text);
create table "CommunityMembership" (
  id text primary key, "communityId" text, "userId" text, "expiresAt" timestamp(3), role standing default 'MEMBER'
);
create table "Event" (
  id text primary key, slug text, "hostId" text, "communityId" text, "locationId" text,
  title text, subtitle text, description text, capacity int, "rsvpCount" int default 999,
  status event_state, visibility audience default 'PUBLIC', "isPublished" bool,
  timezone text, "startDate" timestamp(3), "endDate" timestamp(3), "createdAt" timestamp(3), "deletedAt" timestamp(3),
  "locationType" attendance, "locationHiddenUntilApproved" bool default false,
  "onlineUrl" text, "venueName" text, "venueAddress" text
);
create table "EventCategory" ("eventId" text, "categoryId" text, primary key ("eventId", "categoryId"));
create table "TicketTier" (
  id text primary key, "eventId" text, visibility tier_audience default 'PUBLIC', name text,
  currency text default 'USD', "priceCents" int, "quantitySold" int default 0, "quantityTotal" int
);
create table "Rsvp" (
  id text primary key, "userId" text, "eventId" text, status reply, "createdAt" timestamp(3),
  email text default 'someone@example.org'
);

do $$ begin create role usher_reader login; exception when duplicate_object then null; end $$;
grant select on "Location", "Category", "Friendship", "UserCategory", "Community", "CommunityMembership", "Event",
  "EventCategory", "TicketTier" to usher_reader;
grant select (id, username, name, "locationId", interests, industry, profession) on "User" to usher_reader;
grant select (id, "userId", "eventId", status, "createdAt") on "Rsvp" to usher_reader;
