/** A terminal's escape sequences, control codes, and the marks that reverse the text around them. */
const UNPRINTABLE = /\p{Cc}\[[\d;?]{0,32}[a-zA-Z]|[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Text from outside as one line that is safe to print. Each tab or line break becomes a space. */
export function printableLine(text: string): string {
  return text
    .replace(/[^\S ]/g, " ")
    .replace(UNPRINTABLE, "")
    .trim();
}

/** The same, however the text was wrapped and indented. */
export function prose(text = ""): string {
  return printableLine(text.replace(/\s+/g, " "));
}
