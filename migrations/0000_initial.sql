CREATE TABLE `grades` (
	`run` integer NOT NULL,
	`condition` integer NOT NULL,
	`step` integer NOT NULL,
	`scorer` text NOT NULL,
	`attempt` integer NOT NULL,
	`grade` text NOT NULL,
	PRIMARY KEY(`run`, `condition`, `step`, `scorer`, `attempt`),
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `scorers` (
	`run` integer NOT NULL,
	`hash` text NOT NULL,
	`name` text NOT NULL,
	`config` text NOT NULL,
	PRIMARY KEY(`run`, `hash`),
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `trials` (
	`key` integer PRIMARY KEY NOT NULL,
	`run` integer NOT NULL,
	`condition` integer NOT NULL,
	`step` integer NOT NULL,
	`scorer` text NOT NULL,
	`spoil` text NOT NULL,
	`reply` text NOT NULL,
	`grade` text NOT NULL,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `trials_by_run` ON `trials` (`run`);--> statement-breakpoint
CREATE TABLE `imports` (
	`run` integer PRIMARY KEY NOT NULL,
	`bundle` text NOT NULL,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `responses` (
	`run` integer NOT NULL,
	`condition` integer NOT NULL,
	`step` integer NOT NULL,
	`at` integer NOT NULL,
	`response` text NOT NULL,
	`rules` text,
	PRIMARY KEY(`run`, `condition`, `step`),
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `rounds` (
	`run` integer NOT NULL,
	`condition` integer NOT NULL,
	`step` integer NOT NULL,
	`round` integer NOT NULL,
	`reply` text NOT NULL,
	PRIMARY KEY(`run`, `condition`, `step`, `round`),
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `starts` (
	`key` integer PRIMARY KEY NOT NULL,
	`run` integer NOT NULL,
	`condition` integer NOT NULL,
	`at` integer NOT NULL,
	`start` text NOT NULL,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `starts_by_condition` ON `starts` (`run`,`condition`);--> statement-breakpoint
CREATE TABLE `conditions` (
	`run` integer NOT NULL,
	`condition` integer NOT NULL,
	`cursor` integer DEFAULT 0 NOT NULL,
	`failure` text,
	`wake_at` integer,
	PRIMARY KEY(`run`, `condition`),
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `plans` (
	`hash` text PRIMARY KEY NOT NULL,
	`plan` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `runs` (
	`key` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`id` text NOT NULL,
	`name` text NOT NULL,
	`plan` text NOT NULL,
	`created_at` integer NOT NULL,
	`state` text NOT NULL,
	`note` text,
	`steps` integer NOT NULL,
	`steps_done` integer DEFAULT 0 NOT NULL,
	`owner_token` text,
	`owner_host` text,
	`owner_pid` integer,
	`owner_seen_at` integer,
	FOREIGN KEY (`plan`) REFERENCES `plans`(`hash`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `runs_id_unique` ON `runs` (`id`);--> statement-breakpoint
CREATE INDEX `runs_by_name` ON `runs` (`name`);--> statement-breakpoint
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
--> statement-breakpoint
CREATE TABLE `summaries` (
	`run` integer PRIMARY KEY NOT NULL,
	`stamp` text NOT NULL,
	`figures` text NOT NULL,
	FOREIGN KEY (`run`) REFERENCES `runs`(`key`) ON UPDATE no action ON DELETE cascade
);
