import { zipSync } from "fflate";

/** The name that Moodle gives to a student's folder. */
export const moodle = (name, number) => `${name}_${number}_assignsubmission_file`;

const bytesOf = (content) => (Array.isArray(content) ? content : Buffer.from(content));

/** Each value is a file's content, or a pair of its bytes and its options for fflate. */
export const zipOf = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)]))));
