// The game that this tab plays on one level. Every change goes to the level's list of games at once.
import { type Level, UNTITLED } from "../levels/places.js";
import { act, type Game, type GameAction, isPractice, openGame, statusOfGame } from "../state/game.js";
import { continues, isAmong, isUnderWay, type SavedGame, withRoomFor } from "../storage/games.js";
import { progressOn, TAB_GAMES, updateProgress } from "../storage/progress.js";
import { freshId, type Store } from "../storage/store.js";

/** Stands for an undone Restart among the undone moves. */
const RESTART = "|";
const UNSAVED: SavedGame = { id: "", moves: "", ownMoves: 0, state: "playing" };

export class PlayerGame {
  game: Game;
  /** The game as this tab last read or wrote it. The tab changes no other entry of the list. */
  private entry = UNSAVED;

  /** Opens the game that the address asks for, or else this tab's, or else the latest. `tab` is this tab's alone. */
  constructor(
    private readonly store: Store,
    private readonly tab: Store,
    private readonly level: Level,
  ) {
    const { linkedMoves: moves, gameNumber = 0 } = level;
    const asked = moves ? { ...UNSAVED, moves } : this.games[gameNumber - 1];
    const found = asked ?? this.tabGame() ?? this.games[0] ?? UNSAVED;
    this.entry = isUnderWay(found) ? found : { ...UNSAVED, id: found.id };
    this.game = this.opened(this.entry);
    if (asked) this.save(this.game);
  }

  /** The game that Undo brings back from the start. */
  get lastRestarted(): SavedGame | undefined {
    return this.games.find(({ state }) => state === "restarted");
  }

  /** Guards the game against other tabs, and notes it for a reload, until the returned function is called. */
  show(): () => void {
    const note = (isOnScreen: boolean): void => this.tab.put(TAB_GAMES, this.level.code, { ...this.entry, isOnScreen });
    const stop = this.store.subscribe(() => {
      this.keep();
      note(true);
    });
    note(true);
    return () => {
      stop();
      note(false);
    };
  }

  /** A held Undo stops at the start of a game, and a held Redo at its end. */
  act(action: GameAction): void {
    const { game, lastRestarted } = this;
    if (action.type === "restart") this.restart("");
    else if (action.type === "redo" && game.undone[0] === RESTART) {
      if (!action.isRepeat) this.restart(game.undone.slice(1));
    } else if (action.type === "undo" && game.moves === "" && lastRestarted && !action.isRepeat)
      this.save({ ...this.opened(lastRestarted), undone: RESTART + game.undone, lastAction: "back" }, lastRestarted);
    else {
      const next = act(game, action);
      if (next !== game) this.save(next);
    }
  }

  /** A move on the solution's copy begins a further game, unless the copy stood where this one does, or before its fall. */
  switchTo(next: Game): void {
    const { game } = this;
    const standing = statusOfGame(game) === "lost" ? game.moves.slice(0, -1) : game.moves;
    const isPlayingOn = next.moves.slice(0, -1) === standing && isPractice(next) === isPractice(game);
    this.save(next, isPlayingOn ? this.entry : UNSAVED);
  }

  leavePractice(): void {
    const own = this.games.find((game) => game.state === "playing" && !isPractice(game)) ?? UNSAVED;
    this.save(this.opened(own), own);
  }

  private get games(): readonly SavedGame[] {
    return progressOn(this.store, this.level.code).games;
  }

  /** This tab's game in the list, as it is or as another tab has played it on. */
  private get stored(): SavedGame | undefined {
    const { entry } = this;
    const versions = this.games.filter((game) => game.id === entry.id && game.state !== "restarted");
    return isAmong(versions, entry) ? entry : versions.find((game) => continues(game, entry));
  }

  /** A game that is still noted as on screen was cut off by a reload, and its tab may have slept through a change. */
  private tabGame(): SavedGame | undefined {
    const { isOnScreen, ...noted } = this.tab.get(TAB_GAMES, this.level.code) ?? { ...UNSAVED, isOnScreen: false };
    if (!isOnScreen || !noted.id) return this.games.find((game) => game.id === noted.id && isUnderWay(game));
    this.entry = noted;
    this.keep();
    return isUnderWay(noted) ? this.stored : noted;
  }

  /** It pushes no game out of a full list, or two tabs could push out each other's without end. */
  private keep(): void {
    if (!isUnderWay(this.entry) || this.stored) return;
    this.entry = { ...this.entry, id: freshId() };
    const { games } = this;
    updateProgress(this.store, this.level.code, { games: [...games.slice(0, 1), this.entry, ...games.slice(1)] });
  }

  private opened({ moves, ownMoves }: SavedGame): Game {
    return openGame(this.level.board, moves, ownMoves);
  }

  private restart(undone: string): void {
    if (this.game.moves === "") return;
    this.save(this.game, this.entry, true);
    this.save({ ...this.opened(UNSAVED), undone, lastAction: "restart" }, UNSAVED);
  }

  /** Saves `game` in the place of `before`. If another tab has changed that since, this is a further game. */
  private save(game: Game, before = this.entry, isRestarted = false): void {
    const { code, title, endless = "" } = this.level;
    const { moves, ownMoves } = game;
    const isWon = statusOfGame(game) === "won" && !isRestarted;
    const isResult = isWon && !isPractice(game);
    const isStored = isAmong(this.games, before);
    const state = isWon ? "won" : isRestarted ? "restarted" : "playing";
    this.game = game;
    this.entry = { id: isStored ? before.id : freshId(), moves, ownMoves, state };
    // A win ends the games that it hid. A link that is won as it opens has hidden none.
    const underWay = isWon && before.id !== "" && isUnderWay(before) ? this.games.filter(isUnderWay) : [];
    const ended = [before, ...underWay.filter((each) => continues(before, each))];
    const others = this.games.filter((each) => each.moves !== "" && !isAmong(ended, each));
    const isFurther = moves !== "" && !(isStored && before.moves !== "");
    const staying = isFurther ? withRoomFor(this.entry, others) : others;
    updateProgress(this.store, code, {
      best: isResult ? moves : null,
      // After a practice game's win, the level opens on the game before it.
      games: isWon && !isResult ? [...staying, this.entry] : [this.entry, ...staying],
      title: title === UNTITLED ? "" : title,
      endless,
      playedAt: Date.now(),
    });
  }
}
