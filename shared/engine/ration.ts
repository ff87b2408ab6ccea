import type { NewEvent, Table, Viewer } from "./table.ts";

/** How much may be told, for rules whose words come from content that anyone can write. */
export interface Ration {
  events: number;
  characters: number;
}

/** Passes on what is told until a ration is used up. The text that uses it up is cut short. */
export class RationedTable implements Table {
  readonly dice: Table["dice"];
  readonly vary: Table["vary"];
  readonly cite: Table["cite"];
  /** Whether anything has been cut or left out. */
  overran = false;
  readonly #table: Table;
  readonly #left: Ration;

  constructor(table: Table, ration: Ration) {
    this.dice = table.dice;
    this.vary = table.vary;
    this.cite = (rule) => table.cite(rule);
    this.#table = table;
    this.#left = { ...ration };
  }

  get silent(): true | undefined {
    return this.overran || this.#table.silent;
  }

  readonly tell = (told: string | NewEvent, audience?: Viewer[]): void => {
    const left = this.#left;
    if (this.overran || --left.events < 0) return void (this.overran = true);

    const event: NewEvent = typeof told === "string" ? { type: "narration", text: told } : told;
    this.overran = event.text.length > left.characters;
    this.#table.tell(
      this.overran ? { ...event, text: `${event.text.slice(0, left.characters)}…` } : told,
      audience,
    );
    left.characters -= event.text.length;
  };
}
