CREATE TABLE `alerts` (
	`run` integer NOT NULL,
	`event` text NOT NULL,
	`campaign` text NOT NULL,
	`body` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at` integer,
	PRIMARY KEY(`run`, `event`),
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `duties` (
	`run` integer PRIMARY KEY NOT NULL,
	`task` text NOT NULL,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `firings` (
	`run` integer PRIMARY KEY NOT NULL,
	`campaign` text NOT NULL,
	`verdict` text,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `firings_by_campaign` ON `firings` (`campaign`,`run`);--> statement-breakpoint
CREATE TABLE `schedules` (
	`campaign` text PRIMARY KEY NOT NULL,
	`timing` text NOT NULL,
	`due_at` integer NOT NULL,
	`first_run` text
);
--> statement-breakpoint
CREATE TABLE `spending` (
	`run` integer PRIMARY KEY NOT NULL,
	`caps` text DEFAULT '{}' NOT NULL,
	`calls` integer DEFAULT 0 NOT NULL,
	`tokens` integer DEFAULT 0 NOT NULL,
	`money` real DEFAULT 0 NOT NULL,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
