// The picture under the tiles. It is painted once for each size, so no frame has anything to add.

import {
  cellsWhere,
  kindAt,
  onBoard,
  onScreen,
  RING,
  unitOf,
  type Grid,
  type Layout,
  type Size,
} from "./geometry";
import { paintStill } from "./still";

export interface Picture {
  image: HTMLImageElement;
  /** Where tiles hid it at the deal. It is fainter elsewhere. */
  cells: Grid;
  /** In full colour, once the board is won. */
  whole: boolean;
}

/** The colour of the mat, and how much of it lies over the picture: where tiles were, and elsewhere. */
const VEIL = "#14504a";
const [UNCOVERED, AROUND] = [0.56, 0.8];

export class PictureLayer {
  private shown?: Picture;
  private layout?: { layout: Layout; room: Size; ratio: number };
  private painted: unknown[] = [];

  constructor(private readonly mat: HTMLElement) {}

  show(picture: Picture | undefined): void {
    this.shown = picture;
    this.paint();
  }

  arrange(layout: Layout, room: Size, ratio: number): void {
    this.layout = { layout, room, ratio };
    this.paint();
  }

  private paint(): void {
    const { shown, layout, mat } = this;
    const wanted = [shown?.image, shown?.whole, String(shown?.cells), layout];
    if (wanted.every((it, at) => it === this.painted[at])) return;
    this.painted = wanted;
    mat.replaceChildren();
    if (!shown || !layout) return;
    this.add("quiet", shown.image, (pen) => this.veil(pen, shown.cells));
    if (shown.whole) this.add("whole", shown.image);
  }

  /** A canvas that the picture fills. */
  private add(
    name: string,
    image: HTMLImageElement,
    finish?: (pen: CanvasRenderingContext2D) => void,
  ): void {
    if (!this.layout) return;
    const { layout, room, ratio } = this.layout;
    const width = Math.min(room.width, (layout.cols + 2 * RING) * layout.cell.width);
    const height = Math.min(room.height, (layout.rows + 2 * RING) * layout.cell.height);
    const size = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
    const canvas = Object.assign(document.createElement("canvas"), { className: name });
    canvas.setAttribute("aria-hidden", "true");
    const cover = Math.max(width / image.naturalWidth, height / image.naturalHeight);
    const [wide, high] = [image.naturalWidth * cover, image.naturalHeight * cover];
    paintStill(this.mat.appendChild(canvas), size, (pen) => {
      pen.scale(ratio, ratio);
      pen.drawImage(image, (width - wide) / 2, (height - high) / 2, wide, high);
      finish?.(pen);
    });
  }

  private veil(pen: CanvasRenderingContext2D, cells: Grid): void {
    if (!this.layout) return;
    const { layout, room } = this.layout;
    const { width, height } = layout.cell;
    Object.assign(pen, { fillStyle: VEIL, globalAlpha: UNCOVERED });
    pen.fillRect(0, 0, room.width, room.height);
    // A board that scrolls moves over the picture, so its outline would be in the wrong place.
    if (layout.width > room.width || layout.height > room.height) return;
    const around = new Path2D();
    around.rect(0, 0, room.width, room.height);
    const isTile = (row: number, col: number): boolean =>
      kindAt(cells, onBoard(layout, row, col)) > 0;
    for (const cell of cellsWhere(cells, (kind) => kind > 0)) {
      const [row, col] = onScreen(layout, cell);
      const corner = (down: number, across: number): number =>
        isTile(row + down, col) || isTile(row, col + across) ? 0 : unitOf(layout.cell) * 0.2;
      const corners = [corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)];
      around.roundRect((col + RING) * width, (row + RING) * height, width, height, corners);
    }
    pen.globalAlpha = AROUND;
    pen.fill(around, "evenodd");
  }
}
