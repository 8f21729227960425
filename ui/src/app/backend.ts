// The only caller of Tauri.

import {
  commands,
  events,
  type Attack,
  type Cell,
  type Change,
  type DuoChoice,
  type Failure,
  type Item,
  type Order,
  type Seat,
  type Settings,
  type Setup,
  type Side,
  type Sketch,
  type Terms,
  type Update,
  type VersusChoice,
  type WordList,
} from "../bindings";
import { numbered, type Reply } from "./queue";
import { receive, region, systemLanguage } from "./state";

const queue = numbered<Update>(receive);

/** Resolves to why the command did nothing, or to null. */
export type Outcome = Promise<Failure | null>;

const plain = (command: (seq: number) => Promise<Reply<Update>>) => (): Outcome =>
  queue.send(command);

export async function connect(): Promise<void> {
  await events.update.listen(({ payload }) => {
    receive(payload);
  });
  const greeting = await commands.start();
  systemLanguage.value = greeting.systemLanguage;
  if (greeting.region) region.value = greeting.region;
  queue.continueFrom(greeting.seq);
  receive(greeting.update);
}

export const backend = {
  newGame: (setup: Setup): Outcome => queue.send((seq) => commands.newGame(seq, setup)),
  chooseGame: (setup: Setup, changes: Partial<Settings>): Outcome =>
    queue.send((seq) => commands.chooseGame(seq, setup, changes as Settings)),
  openText: (text: string): Outcome => queue.send((seq) => commands.openText(seq, text)),
  selectTile: (cell: Cell, isWanted?: () => boolean): Outcome =>
    queue.send((seq) => commands.selectTile(seq, cell), isWanted),
  // The command takes any part of the settings, which the generated type cannot say.
  changeSettings: (changes: Partial<Settings>, isWanted?: () => boolean): Outcome =>
    queue.send((seq) => commands.changeSettings(seq, changes as Settings), isWanted),
  renamePlayer: (name: string): Outcome => queue.send((seq) => commands.renamePlayer(seq, name)),
  setPicture: (picture: number): Outcome => queue.send((seq) => commands.setPicture(seq, picture)),
  mergePlayer: (name: string, into: string): Outcome =>
    queue.send((seq) => commands.mergePlayer(seq, name, into)),
  deletePlayer: (name: string): Outcome => queue.send((seq) => commands.deletePlayer(seq, name)),
  restorePlayer: (name: string): Outcome => queue.send((seq) => commands.restorePlayer(seq, name)),
  continueGame: (id: string): Outcome => queue.send((seq) => commands.continueGame(seq, id)),
  decideReplacing: (replace: boolean): Outcome =>
    queue.send((seq) => commands.decideReplacing(seq, replace)),
  watchReplay: (id: string): Outcome => queue.send((seq) => commands.watchReplay(seq, id)),
  seekReplay: (ms: number): Outcome => queue.send((seq) => commands.seekReplay(seq, ms)),
  raceGhost: (id: string): Outcome => queue.send((seq) => commands.raceGhost(seq, id)),
  raceComputers: (choice: VersusChoice, outline: string | null): Outcome =>
    queue.send((seq) => commands.raceComputers(seq, choice, outline)),
  hostRoom: (terms: Terms, outline: string | null, surprise: boolean): Outcome =>
    queue.send((seq) => commands.hostRoom(seq, terms, outline, surprise)),
  seekRooms: (seeking: boolean): Outcome => queue.send((seq) => commands.seekRooms(seq, seeking)),
  joinRoom: (address: string, code: string): Outcome =>
    queue.send((seq) => commands.joinRoom(seq, address, code)),
  orderRoom: (order: Order): Outcome => queue.send((seq) => commands.orderRoom(seq, order)),
  aim: (target: Seat | null): Outcome => queue.send((seq) => commands.aim(seq, target)),
  attack: (attack: Attack): Outcome => queue.send((seq) => commands.attack(seq, attack)),
  changeWorkshop: (change: Change, isWanted?: () => boolean): Outcome =>
    queue.send((seq) => commands.changeWorkshop(seq, change), isWanted),
  playSketch: (sketch: Sketch): Outcome => queue.send((seq) => commands.playSketch(seq, sketch)),
  trySketch: (sketch: Sketch): Outcome => queue.send((seq) => commands.trySketch(seq, sketch)),
  playList: (list: WordList): Outcome => queue.send((seq) => commands.playList(seq, list)),
  reviewGame: (id: string): Outcome => queue.send((seq) => commands.reviewGame(seq, id)),
  showMove: (index: number, isWanted?: () => boolean): Outcome =>
    queue.send((seq) => commands.showMove(seq, index), isWanted),
  tryFromMove: (index: number): Outcome => queue.send((seq) => commands.tryFromMove(seq, index)),
  startDuo: (choice: DuoChoice): Outcome => queue.send((seq) => commands.startDuo(seq, choice)),
  pickInDuo: (side: Side | null, cell: Cell, isWanted?: () => boolean): Outcome =>
    queue.send((seq) => commands.pickInDuo(seq, side, cell), isWanted),
  useInDuo: (side: Side, item: Item | null): Outcome =>
    queue.send((seq) => commands.useInDuo(seq, side, item)),
  endDuo: plain(commands.endDuo),
  stopAnalysis: plain(commands.stopAnalysis),
  closeReview: plain(commands.closeReview),
  leaveRoom: plain(commands.leaveRoom),
  closeReplay: plain(commands.closeReplay),
  startLesson: plain(commands.startLesson),
  hint: plain(commands.hint),
  reshuffle: plain(commands.reshuffle),
  undo: plain(commands.undo),
  redo: plain(commands.redo),
  rewind: plain(commands.rewind),
  reveal: plain(commands.reveal),
  restart: plain(commands.restart),
  pause: plain(commands.pause),
  resume: plain(commands.resume),
  checkSetup: commands.checkSetup,
  listChoices: commands.listChoices,
  listRecords: commands.listRecords,
  listLevels: commands.listLevels,
  listShelf: commands.listShelf,
  listHabits: commands.listHabits,
  dealCards: commands.dealCards,
  exportCard: commands.exportCard,
  listDays: commands.listDays,
  demonstrate: commands.demonstrate,
  exportReplay: commands.exportReplay,
  openFile: commands.openFile,
  exportProfile: commands.exportProfile,
  importProfile: commands.importProfile,
  listBoards: commands.listBoards,
  listAlbums: commands.listAlbums,
  listLists: commands.listLists,
  readAlbum: commands.readAlbum,
  listDeleted: commands.listDeleted,
  readFaces: commands.readFaces,
  readDraft: commands.readDraft,
  judgeSketch: commands.judgeSketch,
  previewList: commands.previewList,
  bringFiles: commands.bringFiles,
  exportBoard: commands.exportBoard,
  exportList: commands.exportList,
  toggleFullScreen: commands.toggleFullScreen,
};
