// The only caller of Tauri.

import {
  commands,
  events,
  type Attack,
  type Cell,
  type Failure,
  type Order,
  type Seat,
  type Settings,
  type Setup,
  type Terms,
  type Update,
  type VersusChoice,
} from "../bindings";
import { numbered, type Reply } from "./queue";
import { receive, systemLanguage } from "./state";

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
  queue.continueFrom(greeting.seq);
  receive(greeting.update);
}

export const backend = {
  newGame: (setup: Setup): Outcome => queue.send((seq) => commands.newGame(seq, setup)),
  openText: (text: string): Outcome => queue.send((seq) => commands.openText(seq, text)),
  selectTile: (cell: Cell): Outcome => queue.send((seq) => commands.selectTile(seq, cell)),
  // The command takes any part of the settings, which the generated type cannot say.
  changeSettings: (changes: Partial<Settings>): Outcome =>
    queue.send((seq) => commands.changeSettings(seq, changes as Settings)),
  renamePlayer: (name: string): Outcome => queue.send((seq) => commands.renamePlayer(seq, name)),
  watchReplay: (id: string): Outcome => queue.send((seq) => commands.watchReplay(seq, id)),
  seekReplay: (ms: number): Outcome => queue.send((seq) => commands.seekReplay(seq, ms)),
  raceGhost: (id: string): Outcome => queue.send((seq) => commands.raceGhost(seq, id)),
  raceComputers: (choice: VersusChoice): Outcome =>
    queue.send((seq) => commands.raceComputers(seq, choice)),
  hostRoom: (terms: Terms): Outcome => queue.send((seq) => commands.hostRoom(seq, terms)),
  seekRooms: (seeking: boolean): Outcome => queue.send((seq) => commands.seekRooms(seq, seeking)),
  joinRoom: (address: string, code: string): Outcome =>
    queue.send((seq) => commands.joinRoom(seq, address, code)),
  orderRoom: (order: Order): Outcome => queue.send((seq) => commands.orderRoom(seq, order)),
  aim: (target: Seat | null): Outcome => queue.send((seq) => commands.aim(seq, target)),
  attack: (attack: Attack): Outcome => queue.send((seq) => commands.attack(seq, attack)),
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
  listRecords: commands.listRecords,
  listLevels: commands.listLevels,
  listDays: commands.listDays,
  demonstrate: commands.demonstrate,
  exportReplay: commands.exportReplay,
  openFile: commands.openFile,
  exportProfile: commands.exportProfile,
  importProfile: commands.importProfile,
  toggleFullScreen: commands.toggleFullScreen,
};
