import { ELEMENTS, ID_PATTERN, type ElementRule, type Value } from "./vocabulary.ts";

/** The grammar as an XSD, for editors that complete and validate. The checker knows more than it. */
export function roomSchema(): string {
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    ...nest('xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema"', [
      '<xs:element name="room" type="room"/>',
      ...Object.entries(ELEMENTS).flatMap(([name, rule]) => elementType(name, rule)),
    ]),
  ];
  return `${lines.join("\n")}\n`;
}

function elementType(name: string, { about, attributes, children, text }: ElementRule): string[] {
  // Children may come in any order, which XSD 1.0 can say only by giving up on counting them.
  const content = Object.keys(children ?? {}).map(
    (child) => `<xs:element name="${child}" type="${child}"/>`,
  );

  return nest(`xs:complexType name="${name}"${text ? ' mixed="true"' : ""}`, [
    note(about),
    ...(children ? nest('xs:choice minOccurs="0" maxOccurs="unbounded"', content) : []),
    ...Object.entries(attributes).flatMap(([attribute, rule]) =>
      nest(`xs:attribute name="${attribute}"${rule.required ? ' use="required"' : ""}`, [
        note(rule.about),
        ...nest("xs:simpleType", restriction(rule)),
      ]),
    ),
  ]);
}

function restriction(value: Value): string[] {
  const of = (base: string, facets: string[]) => nest(`xs:restriction base="xs:${base}"`, facets);
  const facet = (name: string, limit: string | number) => `<xs:${name} value="${limit}"/>`;

  switch (value.is) {
    case "text":
      return of("token", [facet("maxLength", value.longest)]);
    case "word":
      return of(
        "token",
        value.words.map((word) => facet("enumeration", word)),
      );
    case "number":
      return of("integer", [facet("minInclusive", value.min), facet("maxInclusive", value.max)]);
    case "id":
      return of("token", [facet("pattern", ID_PATTERN)]);
    case "choices":
    case "who":
      return of("token", [facet("minLength", 1)]);
  }
}

const note = (about: string) =>
  `<xs:annotation><xs:documentation>${about}</xs:documentation></xs:annotation>`;

function nest(tag: string, lines: string[]): string[] {
  return [`<${tag}>`, ...lines.map((line) => `  ${line}`), `</${tag.split(" ")[0]}>`];
}
