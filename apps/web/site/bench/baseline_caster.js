/** The baseline in JavaScript: the loop of apps/desktop/bench/baseline_caster.c, on typed arrays. */

const SIDE = 64;
const TEXELS = SIDE * SIDE;
const FOG_DISTANCE = 16;

/** @type {(distance: number) => number} from 256, clear, to 0 */
const clarityAt = (distance) => (256 * Math.max(1 - distance / FOG_DISTANCE, 0)) | 0;

/** @type {(color: number, clarity: number) => number} */
const fade = (color, clarity) =>
  ((Math.imul(color & 0xff00ff, clarity) >>> 8) & 0xff00ff) | ((Math.imul(color & 0xff00, clarity) >>> 8) & 0xff00);

export class BaselineCaster {
  #textures = crypto.getRandomValues(new Int32Array(3 * TEXELS));

  /**
   * @param {Uint8Array} walls of a square grid with a solid edge, row by row
   * @param {number} width
   * @param {number} height
   * @param {number} focal
   */
  constructor(walls, width, height, focal) {
    this.walls = walls;
    this.stride = Math.sqrt(walls.length) | 0;
    this.width = width;
    this.height = height;
    this.focal = focal;
    this.pixels = new Int32Array(width * height);
  }

  /** @type {(x: number, y: number, angle: number) => void} */
  draw(x, y, angle) {
    const aheadX = Math.cos((angle * Math.PI) / 180);
    const aheadY = Math.sin((angle * Math.PI) / 180);
    const acrossX = -aheadY / this.focal;
    const acrossY = aheadX / this.focal;
    const leftX = aheadX + (acrossX * (1 - this.width)) / 2;
    const leftY = aheadY + (acrossY * (1 - this.width)) / 2;
    for (let row = this.height >> 1; row < this.height; row++) {
      const distance = this.focal / 2 / (row - (this.height >> 1) + 0.5);
      const atX = (x + leftX * distance) * SIDE;
      const atY = (y + leftY * distance) * SIDE;
      this.#drawRows(row, atX, atY, acrossX * distance * SIDE, acrossY * distance * SIDE, clarityAt(distance));
    }
    for (let column = 0; column < this.width; column++) {
      this.#castColumn(column, x, y, leftX + column * acrossX, leftY + column * acrossY);
    }
  }

  /** @type {(row: number, atX: number, atY: number, stepX: number, stepY: number, clarity: number) => void} */
  #drawRows(row, atX, atY, stepX, stepY, clarity) {
    const { width, pixels } = this;
    const textures = this.#textures;
    const below = row * width;
    const above = (this.height - 1 - row) * width;
    for (let x = 0; x < width; x++, atX += stepX, atY += stepY) {
      const texel = (atY & (SIDE - 1)) * SIDE + (atX & (SIDE - 1));
      pixels[below + x] = fade(textures[texel], clarity);
      pixels[above + x] = fade(textures[TEXELS + texel], clarity);
    }
  }

  /** @type {(column: number, x: number, y: number, dirX: number, dirY: number) => void} */
  #castColumn(column, x, y, dirX, dirY) {
    const { walls, stride } = this;
    const eachX = Math.abs(1 / dirX);
    const eachY = Math.abs(1 / dirY);
    let nextX = (dirX < 0 ? x % 1 : 1 - (x % 1)) * eachX;
    let nextY = (dirY < 0 ? y % 1 : 1 - (y % 1)) * eachY;
    const stepX = dirX < 0 ? -1 : 1;
    const stepY = dirY < 0 ? -stride : stride;
    let cell = (y | 0) * stride + (x | 0);
    let crossedY;
    do {
      crossedY = nextX >= nextY;
      if (crossedY) nextY += eachY;
      else nextX += eachX;
      cell += crossedY ? stepY : stepX;
    } while (!walls[cell]);
    const distance = crossedY ? nextY - eachY : nextX - eachX;
    this.#drawWall(column, distance, crossedY ? x + distance * dirX : y + distance * dirY);
  }

  /** @type {(column: number, distance: number, along: number) => void} */
  #drawWall(column, distance, along) {
    const { width, height, pixels } = this;
    const textures = this.#textures;
    const tall = this.focal / Math.max(distance, 0.01);
    const step = SIDE / tall;
    const top = Math.max((height - tall) / 2, 0) | 0;
    const texels = 2 * TEXELS + ((along * SIDE) & (SIDE - 1)) * SIDE;
    const clarity = clarityAt(distance);
    for (let y = top, row = (top - (height - tall) / 2) * step; y < height - top; y++, row += step) {
      pixels[y * width + column] = fade(textures[texels + (row & (SIDE - 1))], clarity);
    }
  }
}
