/** A party's code is this long. A transfer code is longer. */
export const CODE_LENGTH = 6;

/**
 * A code as the server knows it. People copy one in any letter case or width, with spaces, hyphens or a
 * full stop, or as a whole link.
 */
export function readCode(text: string): string {
  const plain = text.normalize("NFKC").toUpperCase();
  const inLink = /^.*\/JOIN\/([^?#]*)/s.exec(plain)?.[1];
  if (inLink === undefined) return signsOf(plain);

  // A link may be followed by the rest of the message that it came in.
  const [firstWord = ""] = inLink.split(/\s|%20/).map(signsOf);
  return firstWord.length >= CODE_LENGTH ? firstWord : signsOf(inLink.replaceAll("%20", ""));
}

const signsOf = (text: string): string =>
  text.replace(/[^\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu, "");
