// The work that can be handed to any thread. Each module loads only when its task first runs.

const TASKS = {
  solveText: async () => (await import("../batch/solve-tasks.js")).solveText,
  solveLenientSlice: async () => (await import("../batch/lenient-slice.js")).solveLenientSlice,
  solveBoards: async () => (await import("../batch/solve-tasks.js")).solveBoards,
  makePuzzles: async () => (await import("../../generate/make-puzzle.js")).makePuzzles,
  runAnnealTask: async () => (await import("../../generate/hardest-search.js")).runAnnealTask,
};

export type TaskName = keyof typeof TASKS;
type TaskFunction<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type TaskInput<Name extends TaskName> = Parameters<TaskFunction<Name>>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<TaskFunction<Name>>;

export interface Task {
  readonly name: TaskName;
  readonly input: unknown;
}

export async function perform({ name, input }: Task): Promise<unknown> {
  return (await TASKS[name]())(input as never);
}
