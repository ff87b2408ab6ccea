import type { SpeechAct } from "./speech-acts.ts";

/** When a monster speaks. Words in braces are filled in. */
export type Occasion = Meeting | Manners | Reaction | Asked | Dealing | Pressed | Parting | Company;

type Meeting =
  | "greets"
  /** Its kin have told it that the party keeps its word, or does not. */
  | "kinTrusts"
  | "kinDistrusts"
  /** Met again: it was talked aside, was paid, ran away hurt, or was promised gold in vain. */
  | "againFriend"
  | "againPaid"
  | "againHurt"
  | "againCheated"
  /** A former ally says why it left: a broken `{vow}`, its kin slain, or being taken for granted. */
  | "leftOverVow"
  | "leftOverKin"
  | "leftOverNeglect"
  | "leftOverDismissal"
  /** It has been let out of a cage; the party has been asked to its fire. */
  | "freed"
  | "hosts";

type Manners =
  /** Answers a greeting, a farewell, and thanks. */
  | "hello"
  | "goodbye"
  | "welcome"
  /** Answers an apology, when it was angry and when it was not. */
  | "forgives"
  | "notOffended"
  /** Kind or calming words, while it is angry. */
  | "soothed"
  /** The player says yes, no or "I don't know" to a remark that was no question. */
  | "agreed"
  | "contradicted"
  | "shrugs";

/** Every kind answers each act in a way that shows what it heard, whether or not it likes it. */
type Reaction =
  | Exclude<SpeechAct, "nonsense" | "ask_pass" | "ask_join">
  /** A remark that it has nothing to say about. These must fit any remark at all. */
  | "puzzled"
  /** It grants that it has heard a reply or a remark, without saying what. These must fit any statement. */
  | "noted"
  /** The same line or trick again. */
  | "bored"
  /** Noise or a foreign language; a very long speech; an empty line. */
  | "gibberish"
  | "rambled"
  | "silence"
  /** It asks, for a yes or a no, whether that was an insult or a threat. It is told that it was not. */
  | "doubtsInsult"
  | "doubtsThreat"
  | "relieved";

type Asked =
  /** It gives its `{name}`. */
  | "name"
  /** A few words before something that it has said already, such as "I told you." */
  | "repeats"
  /** It is too angry to answer. */
  | "guarded"
  /** It does not like the party well enough to tell its secret. */
  | "keepsSecret"
  /** It is asked for more, and has no more. These must fit after any line of its own. */
  | "nothingMore"
  /** A few words before a line that is only near what was asked, before a question of its own, and before a companion's old complaint. */
  | "roundabout"
  | "changesSubject"
  | "looksBack"
  /** It is asked whether it bears a grudge, and does or does not; or how it is, when it is hurt. */
  | "sore"
  | "atPeace"
  | "hurting"
  /** It has no answer to an open question, or to a yes-or-no one. These must fit any such question. */
  | "cannotSay"
  | "willNotSay"
  /** It says yes, or no, to a question about its own affairs. `{echo}` is such as "I do", or only "no". */
  | "affirms"
  | "negates"
  /** It turns aside a question about itself, or about its own last words. These must fit any such question. */
  | "deflects"
  /** `{way}` is such as "north 4, east 2, then south". It leads to the stairs, or to gold. */
  | "way"
  | "treasure"
  | "noTreasure"
  /** It has been caught lying about the way, and is about to tell the truth. */
  | "caught"
  /** `{dangers}` is such as "bandits and snake people". `{champion}` is such as "Big Marge". */
  | "danger"
  | "champion"
  /** It is about to tell the weakness of `{champion}`. */
  | "weakness";

type Dealing =
  /** It names `{gold}` (a number), a `{share}` (such as "30%") or a `{vow}` (a sentence) for `{boon}`, such as "the way past". */
  | "asksGold"
  | "asksShare"
  | "asksVow"
  /** It names a thing of the party's, `{offer}`, for `{boon}`. It is given a thing that it wants. */
  | "asksThing"
  | "given"
  /** `{offer}` is such as "8 gold" or "25%". It asks that much in reply; or agrees to it, and waits for a handshake. */
  | "counters"
  | "accepts"
  /** It likes a raised offer. */
  | "better"
  /** The party has turned its terms down; or it has tired of haggling. */
  | "declined"
  | "noDeal"
  /** It takes gold; it is given too little, or has no use for any. */
  | "thanks"
  | "scorns"
  /** The party names more gold than it has; or says that it has none, or denies something. */
  | "short"
  | "denied"
  /** It asks whether the party would swear `{vow}`; it hears a vow sworn. */
  | "offersVow"
  | "sworn";

type Pressed =
  /** A bluff works, or does not. */
  | "fooled"
  | "unfooled"
  /** It gives in to a demand, such as to surrender or to hand something over, or does not. */
  | "cowed"
  | "defies"
  /** It is told to do something, such as to sit or to dance, and is willing, or is not. */
  | "obeys"
  | "disobeys";

/** It joins, will not join, lets the party pass, will not, runs away, leaves the party, or is sent from it. */
type Parting = "joins" | "refuses" | "yields" | "bars" | "flees" | "leaves" | "dismissed";

/** As a companion: on a new `{floor}`, such as "the Ossuary"; at a camp; and to chat that it has no other answer to. */
type Company = "halls" | "camp" | "chats";
