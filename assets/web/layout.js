// Fits a grid into the space that there is. Cells keep their neighbours, whichever way it lies.

const CARD_SHAPE = 7 / 5; // The long side over the short one.
const LEAST_GAIN = 1.08; // Turning the grid or the cards must make them this much larger.

/**
 * @typedef {object} Layout
 * @property {boolean} turned Whether the grid's rows are drawn as columns.
 * @property {boolean} sideways Whether the cards lie on their sides.
 * @property {number} shortSide
 * @property {number} width
 * @property {number} height
 * @property {number} gap
 */

/**
 * Returns the layout that makes the cells largest.
 * @param {{ rows: number, columns: number, holdsCards: boolean }} grid
 * @param {{ width: number, height: number }} space
 * @returns {Layout}
 */
export function bestLayout(grid, space) {
  const shape = grid.holdsCards ? CARD_SHAPE : 1;
  const gap = Math.max(4, Math.round(Math.sqrt(space.width * space.height) / 110));

  /** @type {(turned: boolean, sideways: boolean) => Layout} */
  const fit = (turned, sideways) => {
    const [across, down] = turned ? [grid.rows, grid.columns] : [grid.columns, grid.rows];
    const [wide, tall] = sideways ? [shape, 1] : [1, shape];
    const roomAcross = (space.width - gap * (across - 1)) / across;
    const roomDown = (space.height - gap * (down - 1)) / down;
    const shortSide = Math.max(1, Math.floor(Math.min(roomAcross / wide, roomDown / tall)));
    const [width, height] = [Math.floor(shortSide * wide), Math.floor(shortSide * tall)];
    return { turned, sideways, shortSide, width, height, gap };
  };

  let best = fit(false, false);
  for (const other of [fit(true, false), fit(false, true), fit(true, true)]) {
    if (other.shortSide > best.shortSide * LEAST_GAIN) best = other;
  }
  return best;
}
