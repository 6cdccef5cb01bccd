import { JOBS, type JobName } from "./jobs.js";

addEventListener("message", ({ data }: MessageEvent<{ name: JobName; input: never }>) => {
  postMessage(JOBS[data.name](data.input));
});
