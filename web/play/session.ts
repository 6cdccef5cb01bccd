// A level on the screen: the player's game, the playback of the solution on a copy of it, and the help asked for.
import { type Advice, type Adviser, adviserFor } from "../search/advisers.js";
import { act, type Game, type GameAction, isPractice, openGame, statusOfGame } from "../state/game.js";
import type { PlayerGame } from "./player-game.js";

export type Help = "hint" | "count" | "look" | "speed";

export type SessionAction =
  | GameAction
  | { readonly type: "ask"; readonly help: Help }
  | { readonly type: "learn"; readonly advice: Advice }
  | { readonly type: "watch" | "step" | "faster" | "leave" | "pause" | "tick" };

/** At its fastest, the playback of a long solution still takes this many ticks. */
const FEWEST_TICKS = 20;
const SHORT_SPEEDS = [1, 2, 4];
const LONG_SPEEDS = [1, 10, 100, 1000, 10_000];

export class Session {
  /** The copy on which the solution is played. It is never saved, but a move on it makes it the player's game. */
  watched: Game | undefined;
  /** What was asked for at this position. */
  help: Help | undefined;
  /** "stepping" is one step that waits for the solver. More presses meanwhile add nothing. */
  playback: "playing" | "paused" | "stepping" = "paused";
  /** How many times faster than usual the solution is played. */
  speed = 1;
  /** Counts what the player did, so that a message is announced again even if its words are the same. */
  turn = 0;

  constructor(
    readonly player: PlayerGame,
    public adviser: Adviser = adviserFor(player.game.board),
  ) {}

  /** The game that is shown. */
  get game(): Game {
    return this.watched ?? this.player.game;
  }

  /** A little more speed comes from quicker ticks, and much more from many moves per tick. */
  get pace(): { moves: number; milliseconds: number } {
    const usual = Math.max(90, Math.min(480, 16_000 / (this.adviser.shortest ?? 1)));
    return SHORT_SPEEDS.includes(this.speed)
      ? { moves: 1, milliseconds: usual / this.speed }
      : { moves: this.speed, milliseconds: usual };
  }

  act(action: SessionAction): void {
    if (action.type === "tick") this.tick();
    else if (action.type === "learn") this.adviser = this.adviser.knowing(action.advice);
    else if (action.type === "pause") this.playback = "paused";
    else this.takeTurn(action);
  }

  private takeTurn(action: SessionAction): void {
    const wasPlaying = this.playback === "playing";
    this.turn++;
    this.help = action.type === "ask" ? action.help : undefined;
    if (action.type !== "faster") this.playback = "paused";
    switch (action.type) {
      case "ask":
        break;
      case "watch":
        if (!wasPlaying) this.watch("playing");
        break;
      case "step":
        this.watch("stepping");
        this.tick();
        break;
      case "faster":
        this.speedUp();
        break;
      case "leave":
        if (!this.watched && isPractice(this.game)) this.player.leavePractice();
        this.watched = undefined;
        break;
      default:
        this.play(action as GameAction);
    }
  }

  private play(action: GameAction): void {
    const { watched, player } = this;
    const next = watched && act(watched, action);
    if (!next) player.act(action);
    else if (action.type !== "move" || next === watched) this.watched = next;
    else {
      player.switchTo(next);
      this.watched = undefined;
    }
  }

  /** A game that is won already is watched from its start. A playback that has ended stays at its end. */
  private watch(playback: "playing" | "stepping"): void {
    const { game } = this;
    const isWon = statusOfGame(game) === "won";
    if (isWon && this.watched) return;
    this.watched ??= isWon ? openGame(game.board, "") : { ...game, undone: "", lastAction: "open" };
    this.playback = playback;
  }

  private speedUp(): void {
    const long = LONG_SPEEDS.filter((each) => each * FEWEST_TICKS <= (this.adviser.shortest ?? 0));
    this.speed = (long.length > 1 ? long : SHORT_SPEEDS).find((each) => each > this.speed) ?? 1;
    this.help = "speed";
  }

  /** Plays on along the best route, or first goes back to where there was one. */
  private tick(): void {
    const { watched, playback } = this;
    const outlook = watched && playback !== "paused" && this.adviser.outlookOf(watched);
    if (!outlook) return;
    const count = playback === "playing" ? this.pace.moves : 1;
    if (outlook.toGo !== null) this.watched = act(watched, { type: "borrow", letters: outlook.route(count) });
    else if (outlook.lastWinnable >= 0) this.watched = act(watched, { type: "rewind", to: outlook.lastWinnable });
    else this.watched = undefined;
    this.help = undefined;
    if (playback === "stepping" || !this.watched || statusOfGame(this.watched) === "won") this.playback = "paused";
  }
}
