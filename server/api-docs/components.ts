import { z } from "zod";
import { isRecord } from "../../shared/protocol/patch.ts";

export type JsonSchema = Record<string, unknown>;

export const refTo = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });

/**
 * The named schemas of one API description. A zod schema is named by its `title`, and not by an `id`, which
 * zod would put in a registry that the whole process shares.
 */
export class Components {
  readonly schemas: Record<string, JsonSchema> = {};

  /** Adds a schema of what is sent to the server, under its title or this name. */
  addInput(schema: z.ZodType, title?: string): JsonSchema {
    return this.#name(toJson(schema, "input", title));
  }

  addOutput(schema: z.ZodType, title?: string): JsonSchema {
    return this.describeOutput(toJson(schema, "output", title));
  }

  /**
   * Rewrites the schema of an answer: each part with a title becomes a reference, and each object is left open
   * to the fields of later releases.
   */
  describeOutput(schema: JsonSchema): JsonSchema {
    const inner = (value: unknown): unknown =>
      Array.isArray(value)
        ? value.map(inner)
        : isRecord(value)
          ? this.describeOutput(value)
          : value;

    const next = { ...schema, ...fieldsOfRecord(schema) };
    // zod gives every whole number these bounds, which tell a reader nothing.
    if (next.minimum === Number.MIN_SAFE_INTEGER) delete next.minimum;
    if (next.maximum === Number.MAX_SAFE_INTEGER) delete next.maximum;
    for (const key of ["items", "prefixItems", "anyOf", "oneOf", "allOf", "additionalProperties"])
      if (key in next) next[key] = inner(next[key]);
    if (isRecord(next.properties)) {
      const fields = Object.entries(next.properties).map(
        ([name, one]) => [name, inner(one)] as const,
      );
      next.properties = Object.fromEntries(fields);
      if (next.additionalProperties === false && fields.length > 0)
        delete next.additionalProperties;
    }
    return this.#name(next);
  }

  #name(schema: JsonSchema): JsonSchema {
    const { title, description } = schema;
    if (typeof title !== "string" || !/^[\w.-]+$/.test(title)) return schema;

    const known = (this.schemas[title] ??= schema);
    const shape = (one: JsonSchema) => JSON.stringify(one, sortedWithoutProse);
    // Two games may have used one title for different things.
    if (shape(known) !== shape(schema)) return schema;
    return description === known.description ? refTo(title) : { ...refTo(title), description };
  }
}

/** A record with a fixed set of keys is also given them as fields, which is what code generators read. */
function fieldsOfRecord({ required, properties, additionalProperties }: JsonSchema): JsonSchema {
  if (properties || !Array.isArray(required)) return {};
  return {
    properties: Object.fromEntries(required.map((key) => [String(key), additionalProperties])),
  };
}

function toJson(schema: z.ZodType, io: "input" | "output", title?: string): JsonSchema {
  const json: JsonSchema = { ...z.toJSONSchema(schema, { io, unrepresentable: "any" }) };
  delete json.$schema;
  // A schema that refers to itself would refer to the whole description here, so it is left open.
  const usable = JSON.stringify(json).includes('"$ref":"#') ? { type: "object" } : json;
  return title ? { ...usable, title } : usable;
}

function sortedWithoutProse(key: string, value: unknown): unknown {
  if (key === "description" && typeof value === "string") return undefined;
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
