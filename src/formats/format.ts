export type Format = "judge" | "json" | "code" | "icpc";
export const FORMATS: readonly Format[] = ["judge", "json", "code", "icpc"];
