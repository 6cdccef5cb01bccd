// The game being played on one level. Every change goes to the level's list of games at once.
import { type Level, UNTITLED } from "../levels/places.js";
import { act, type Game, type GameAction, isPractice, openGame, statusOfGame } from "../state/game.js";
import { isSameGame, notContinued, progressOn, type SavedGame, updateProgress } from "../storage/progress.js";
import type { Store } from "../storage/store.js";

/** Stands for an undone Restart among the undone moves. */
const RESTART = "|";
const AT_START: SavedGame = { moves: "", ownMoves: 0, isRestarted: false };

export class PlayerGame {
  game: Game;
  /** The game as this tab last read or wrote it. The tab replaces no other entry of the list. */
  private entry: SavedGame;

  /** Opens the game that the address asks for, or else the latest. */
  constructor(
    private readonly store: Store,
    private readonly level: Level,
  ) {
    const { linkedMoves: moves, gameNumber = 0 } = level;
    const asked = moves
      ? (this.games.find((game) => game.moves === moves) ?? { ...AT_START, moves })
      : this.games[gameNumber - 1];
    this.entry = asked ?? this.games.find((game) => !game.isRestarted) ?? AT_START;
    this.game = this.opened(this.entry);
    if (asked) this.save(this.game, this.entry);
  }

  /** The game that Undo brings back from the start. */
  get lastRestarted(): SavedGame | undefined {
    return this.games.find((game) => game.isRestarted);
  }

  /** A held Undo stops at the start of a game, and a held Redo at its end. */
  act(action: GameAction): void {
    const { game, entry, lastRestarted } = this;
    if (action.type === "restart") this.restart("");
    else if (action.type === "redo" && game.undone[0] === RESTART) {
      if (!action.isRepeat) this.restart(game.undone.slice(1));
    } else if (action.type === "undo" && game.moves === "" && lastRestarted && !action.isRepeat)
      this.save({ ...this.opened(lastRestarted), undone: RESTART + game.undone, lastAction: "back" }, lastRestarted);
    else {
      const next = act(game, action);
      if (next !== game) this.save(next, entry);
    }
  }

  /** Switches to a game that went on from the solution. The earlier game stays in the list, unless this one undoes its fall. */
  switchTo(next: Game): void {
    const { game, entry } = this;
    const undoesFall = statusOfGame(game) === "lost" && next.moves.slice(0, -1) === game.moves.slice(0, -1);
    this.save(next, undoesFall ? entry : undefined);
  }

  leavePractice(): void {
    const own = this.games.find((game) => !game.isRestarted && !isPractice(game)) ?? AT_START;
    this.save(this.opened(own), own);
  }

  private get games(): readonly SavedGame[] {
    return progressOn(this.store, this.level.code).games;
  }

  private opened({ moves, ownMoves }: SavedGame): Game {
    return openGame(this.level.board, moves, ownMoves);
  }

  private restart(undone: string): void {
    if (this.game.moves === "") return;
    this.save(this.game, this.entry, true);
    this.save({ ...this.opened(AT_START), undone, lastAction: "restart" });
  }

  /** A won game leaves the list. After a win of their own, the player's next visit begins at the start. */
  private save(game: Game, replaced?: SavedGame, isRestarted = false): void {
    const { code, title, endless = "" } = this.level;
    const { moves, ownMoves } = game;
    this.game = game;
    this.entry = { moves, ownMoves, isRestarted };
    const isWon = statusOfGame(game) === "won" && !isRestarted;
    const isResult = isWon && !isPractice(game);
    const latest = isResult ? [AT_START] : isWon ? [] : [this.entry];
    const others = this.games.filter((each) => each.moves !== "" && !(replaced && isSameGame(each, replaced)));
    updateProgress(this.store, code, {
      best: isResult ? moves : null,
      games: [...latest, ...notContinued(others, latest)],
      title: title === UNTITLED ? "" : title,
      endless,
      playedAt: Date.now(),
    });
  }
}
