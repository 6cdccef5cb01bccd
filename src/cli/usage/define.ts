import type { Command } from "commander";

type Runner = { run(...args: never[]): Promise<number> };

/** Adds a command with its help. The command's own code loads only when it runs. */
export type Define = (usage: string, summary: string, load: () => Promise<Runner>, examples: string[]) => Command;
