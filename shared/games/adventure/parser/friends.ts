// Sentences that are about the other players' cats, who may be anywhere.
import { readingsOf } from "../language/patterns.ts";
import { opens, withoutManners, wordsOf } from "../language/tokens.ts";
import type { Cat } from "../model/state.ts";
import type { Command, Trouble } from "./command.ts";
import type { ParseContext } from "./scope.ts";

// In these patterns, @ is a friend's name.
const ALL = "(?:everyone|everybody|others|friends?)";
const CALLING = new RegExp(
  `^(?:@|(?:call|meow|miaow|yowl|shout|cry|yell)(?: out)?(?: for| to| at)? (?:@|help|${ALL})(?: over)?)$`,
);
const MESSAGE = /^(?:(?:tell|ask|warn|meet) @ |@ and |(?:say|shout|whisper|yell|come) .*@)/;
const SEEKING = new RegExp(`^(?:where is|where are|wheres|find) ${ALL}(?: else)?$`);
const NAPPING =
  /^(?:curl up|snuggle up|lie down|sleep|nap) (?:with|next to|beside|by|on|against) @$/;
const HELPING = /^help @(?: to| with)?(?: (.+))?$/;

/** Gives a command, or the sentence that the cat should do itself, or nothing if no friend is meant. */
export function aboutFriends(
  at: ParseContext,
  typed: string[],
): Command | Trouble | string[] | undefined {
  const { text, friends } = withFriendMarked(at, typed);
  const [friend] = friends;
  if (!friend) return undefined;
  const bare = { verb: [], things: [], words: [], friends };

  if (CALLING.test(text)) return { ...bare, intent: "meow" };
  if (MESSAGE.test(text)) return { ...bare, intent: "say" };
  if (SEEKING.test(text)) return { ...bare, intent: "find" };
  if (NAPPING.test(text))
    return friend.room === at.cat.room && !friend.dead
      ? { ...bare, intent: "sleep" }
      : notHere(friend);

  const helping = HELPING.exec(text);
  if (!helping) return undefined;
  const trouble = `Whatever you do helps ${friend.name} too. Say what that is to be.`;
  return helping[1]?.split(" ") ?? { trouble };
}

/** What a friend is told to do is never done by the cat, whatever commas are in it. */
export const isMessage = (at: ParseContext, typed: string[]): boolean =>
  MESSAGE.test(withFriendMarked(at, typed).text);

/** For a noun that was not found, if it begins with the name of a cat who is elsewhere. */
export function absentFriend(at: ParseContext, words: string[]): Trouble | undefined {
  const { text, friends } = withFriendMarked(at, words);
  const [friend] = text.startsWith("@") ? friends : [];
  return friend && (friend.dead ?? friend.room !== at.cat.room) ? notHere(friend) : undefined;
}

const notHere = ({ name, dead }: Cat): Trouble => ({
  trouble: dead
    ? `${name} has run out of lives.`
    : `${name} is not here. You could call ${name}, or follow ${name}.`,
});

/** `friends` is the one who is named, or else all of them. A name that is also a verb, or a thing in reach, stays that. */
function withFriendMarked(at: ParseContext, typed: string[]): { text: string; friends: Cat[] } {
  const others = at.scene.cats.filter((cat) => cat !== at.cat);
  if (others.length === 0) return { text: "", friends: [] };
  const words = withoutManners(typed);
  at.effort.spend(others.length * (20 + words.length));

  for (const friend of others) {
    const name = wordsOf(friend.name);
    const from = words.findIndex((_word, index) =>
      opens(words.slice(index, index + name.length), name),
    );
    if (name.length === 0 || from < 0 || readingsOf(name).length > 0) continue;
    if (at.scope.named(name).some(({ kind }) => kind !== "cat")) continue;
    return { text: words.toSpliced(from, name.length, "@").join(" "), friends: [friend] };
  }
  return { text: words.join(" "), friends: others };
}
