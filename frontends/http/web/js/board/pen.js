// What drawing arrows and circles means. Like the controller, it touches no element.
/** @import { Colour, Shape } from "../types.js" */

/**
 * The colours that players know from other boards. Control counts as Shift.
 * @param {MouseEvent} event
 * @returns {Colour | undefined}
 */
export function colourOfKeys({ shiftKey, ctrlKey, altKey, metaKey }) {
  const [shift, alt] = [shiftKey || ctrlKey, altKey || metaKey];
  if (shift) return alt ? "yellow" : "red";
  return alt ? "blue" : undefined;
}

export class Pen {
  /** In the hand, it takes the place of moving, for a finger or the keyboard. */
  held = false;
  /** @type {Colour} */
  colour = "green";
  /** @type {Shape | null} the one being drawn */
  sketch = null;
  #onShape;

  /** @param {(shape: Shape) => void} onShape */
  constructor(onShape) {
    this.#onShape = onShape;
  }

  /**
   * @param {string | null} square
   * @param {Colour} [colour]
   */
  begin(square, colour = this.colour) {
    this.sketch = square ? { from: square, to: square, colour } : null;
  }

  /** @param {string | null} square */
  moveTo(square) {
    if (this.sketch && square) this.sketch.to = square;
  }

  /** @param {string | null} square or null to draw nothing */
  end(square) {
    const { sketch } = this;
    this.sketch = null;
    if (sketch && square) this.#onShape({ ...sketch, to: square });
  }

  /** @param {string} square chosen with the keyboard or a screen reader, for either end */
  select(square) {
    if (this.sketch) this.end(square);
    else this.begin(square);
  }
}
