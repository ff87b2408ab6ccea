import type { FollowUps } from "../../../voice.ts";
import { chat } from "./chat.ts";
import { meeting } from "./meeting.ts";
import { questions } from "./questions.ts";
import { reactions } from "./reactions.ts";
import { selves } from "./selves.ts";
import { subjects } from "./subjects.ts";

export const followUps: FollowUps = {
  ...chat,
  ...meeting,
  ...questions,
  ...reactions,
  ...selves,
  ...subjects,
};
