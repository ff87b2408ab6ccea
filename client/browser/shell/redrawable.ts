import { AsyncDirective, directive } from "lit-html/async-directive.js";

/** A part of a page that can draw itself again. */
export const redrawable = directive(
  class extends AsyncDirective {
    render(draw: (redraw: () => void) => unknown): unknown {
      return draw(() => this.setValue(this.render(draw)));
    }
  },
);
